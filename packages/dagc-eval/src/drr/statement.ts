import { extractDecisions } from "@dagc/core";
import type { CallPart, Decision } from "@dagc/types";
import { Passage } from "../text/passage.js";
import { holds } from "../text/words.js";
import type { Message } from "../transcript.js";
import { sentencesIn } from "./remains.js";

/** Where the original states a decision: in a tool call, or else in the `wording` of a sentence or a command's line. */
export interface Statement {
  decision: Decision;
  message: Message;
  call?: CallPart;
  wording: string;
}

export function callHolds(call: CallPart, values: readonly string[]): boolean {
  const passage = new Passage(call.arguments);
  return values.every((value) => passage.holds(value));
}

/** The items that score highest. */
function best<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const top = scores.reduce((a, b) => Math.max(a, b), 0);
  return items.filter((_, at) => scores[at] === top);
}

function wordingOf({ kind, action, target, values }: Decision, { role, prose }: Message): string {
  const sentences = sentencesIn(prose);
  if (kind === "confirmation") return sentences[0] ?? "";
  const fit = (text: string): number =>
    Number(target !== undefined && holds(text, target)) * (values.length + 1) +
    values.filter((value) => holds(text, value)).length;
  if (kind === "action") {
    // The command stands after the words that announce it.
    const lines = best(prose.split("\n"), (line) => Number(holds(line, action)));
    return best(lines, fit).at(-1) ?? "";
  }
  const fitting = best(sentences, fit);
  const decides = (content: string): boolean =>
    extractDecisions([{ role, content }]).some((found) => found.action === action);
  return (fitting.length > 1 ? fitting.find(decides) : undefined) ?? fitting[0] ?? "";
}

/** `messages` are those that the decision's native item was read into. One item can hold tool results and a user's words. */
export function statementOf(decision: Decision, messages: readonly Message[]): Statement {
  const message = messages.findLast(({ role }) => role !== "tool") ?? messages[0];
  const named = decision.kind === "action" ? message.calls.filter(({ name }) => name === decision.action) : [];
  const [call] = best(named, (one) => decision.values.filter((value) => callHolds(one, [value])).length);
  return { decision, message, call, wording: call ? "" : wordingOf(decision, message) };
}
