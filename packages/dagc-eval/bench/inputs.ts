import { countPayloadTokens } from "@dagc/core";
import { traceSets as recordedSets } from "../../../bench/inputs/traces.js";
import { generateTraces, type Trace } from "../src/index.js";
import { Random } from "../src/random.js";
import { spread } from "../src/replay/recording.js";

const SYNTHETIC_TRACES = 12;

/** Near enough for choosing runs, and much quicker than counting them all. */
const ROUGHLY = { tokenizer: (text: string): number => text.length / 3.5 };

/**
 * The named files of the folder in `DAGC_TRACES`, or all of them, each with a run `{ messages }` on a line. Without
 * that folder, synthetic traces.
 */
export function traceSets(names: readonly string[]): Map<string, Trace[]> {
  if (!process.env.DAGC_TRACES) return new Map([["synthetic", generateTraces(SYNTHETIC_TRACES)]]);
  const sets = [...recordedSets(names)];
  return new Map(
    sets.map(([name, runs]) => [name, runs.map(({ messages }, at) => ({ id: `${name}:${at + 1}`, messages }))]),
  );
}

/** Up to `count` traces, spread over those whose size is within the bounds. */
export function sample(traces: readonly Trace[], count: number, [least, most] = [0, Infinity]): Trace[] {
  const fitting = traces.filter(({ messages }) => {
    const tokens = countPayloadTokens(messages, ROUGHLY);
    return tokens >= least && tokens <= most;
  });
  return spread(fitting, Math.min(count, fitting.length), new Random(0));
}
