// Sizes inputs and results. It is a counter of its own, so that it fills no cache of anything that is timed.
import ranks from "gpt-tokenizer/bpeRanks/o200k_base";
import { GptEncoding } from "gpt-tokenizer/GptEncoding";
import { percent, sum } from "../method/figures.js";
import type { Reading } from "../method/rows.js";
import type { Message } from "./traces.js";

export const AS_PLAIN_TEXT = { disallowedSpecial: new Set<string>() };

const encoding = GptEncoding.getEncodingApi("o200k_base", () => ranks);

export const tokensOf = (text: string): number => encoding.countTokens(text, AS_PLAIN_TEXT);

export const textsOf = (history: readonly Message[]): string[] =>
  history.flatMap(({ content, tool_calls }) => [
    ...(content ? [typeof content === "string" ? content : JSON.stringify(content)] : []),
    // The Python DAGC's MCP server returns calls in a shape of its own.
    ...(tool_calls ?? []).map((call) => call.function?.arguments ?? JSON.stringify(call)),
  ]);

export const sizeOf = (history: readonly Message[]): number => sum(textsOf(history).map(tokensOf));

/** The first request of the run that has at least `tokens`, or else the whole run. */
export function startOf(run: readonly Message[], tokens: number): Message[] {
  let size = 0;
  const end = run.findIndex((message) => {
    const isEnough = size >= tokens && message.role === "assistant";
    size += sizeOf([message]);
    return isEnough;
  });
  return run.slice(0, end < 0 ? undefined : end);
}

/** What each side removed, since one that changes nothing is fast for that reason. */
export function removal<Result>(
  before: readonly number[],
  sizeAfter: (result: Result) => number,
): NonNullable<Reading["more"]> {
  return (...sides) => {
    const [ours, theirs] = sides.map((samples) => {
      const after = samples?.map(({ result }) => sizeAfter(result as Result));
      return after && percent(1 - sum(after) / sum(before.slice(0, after.length)));
    });
    return { "dagc removes": ours, "It removes": theirs };
  };
}
