import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { countPayloadTokens } from "@dagc/core";
import { generateTraces, type Trace } from "../src/index.js";
import { Random } from "../src/random.js";
import { spread } from "../src/replay/recording.js";

const SYNTHETIC_TRACES = 12;
const EXTENSION = /\.jsonl(?:\.gz)?$/;

/** An exact count would fill the token counter's cache with the histories that are about to be timed. */
export const ROUGHLY = { tokenizer: (text: string): number => text.length / 3.5 };

function readSet(folder: string, name: string): Trace[] {
  const file = readdirSync(folder).find((found) => found.replace(EXTENSION, "") === name);
  if (!file) throw new Error(`there is no ${name}.jsonl or ${name}.jsonl.gz in ${folder}`);
  const bytes = readFileSync(join(folder, file));
  const lines = (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().trim().split("\n");
  return lines.map((line, at) => ({ id: `${name}:${at + 1}`, messages: JSON.parse(line).messages }));
}

/**
 * The named files of the folder in `DAGC_TRACES`, or all of them, each with a run `{ messages }` on a line. Without
 * that folder, synthetic traces.
 */
export function traceSets(names: readonly string[]): Map<string, Trace[]> {
  const folder = process.env.DAGC_TRACES;
  if (!folder) return new Map([["synthetic", generateTraces(SYNTHETIC_TRACES)]]);
  const all = readdirSync(folder).flatMap((file) => (EXTENSION.test(file) ? file.replace(EXTENSION, "") : []));
  return new Map((names.length > 0 ? names : all).map((name) => [name, readSet(folder, name)]));
}

/** Up to `count` traces, spread over those whose size is within the bounds. */
export function sample(traces: readonly Trace[], count: number, [least, most] = [0, Infinity]): Trace[] {
  const fitting = traces.filter(({ messages }) => {
    const tokens = countPayloadTokens(messages, ROUGHLY);
    return tokens >= least && tokens <= most;
  });
  return spread(fitting, Math.min(count, fitting.length), new Random(0));
}
