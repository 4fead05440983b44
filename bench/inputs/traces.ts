import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Message } from "../../packages/dagc-core/src/testing/chat.js";

export type { Message };

const EXTENSION = /\.jsonl(?:\.gz)?$/;

export interface Run {
  /** Runs of one group share a task, and so much of their text. */
  group?: string;
  messages: Message[];
}

export function readJsonLines<Line>(path: string): Line[] {
  const bytes = readFileSync(path);
  const lines = `${path.endsWith(".gz") ? gunzipSync(bytes) : bytes}`.split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line));
}

/** The recorded runs in each file of the folder `DAGC_TRACES`, or in those named. None if it is not set. */
export function* traceSets<Line = Run>(names: readonly string[] = []): Iterable<[name: string, runs: Line[]]> {
  const folder = process.env.DAGC_TRACES;
  if (!folder) return;
  const files = readdirSync(folder).filter((file) => EXTENSION.test(file));
  const paths = new Map(files.map((file) => [file.replace(EXTENSION, ""), join(folder, file)]));
  for (const name of names.length > 0 ? names : paths.keys()) {
    const path = paths.get(name);
    if (!path) throw new Error(`there is no ${name}.jsonl or ${name}.jsonl.gz in ${folder}`);
    yield [name, readJsonLines(path)];
  }
}
