import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { causeOf, printable, reportFailure } from "@dagc/app-kit/failure";
import { readPayload } from "@dagc/core";
import type { Trace } from "@dagc/eval";
import type { EvaluationFlags } from "../commands/evaluation-flags.js";
import { readConversations } from "../intake/read.js";

const TRACE_FILE = /\.(?:json|jsonl|ndjson)(?:\.gz)?$/i;

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

const identityOf = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => TRACE_FILE.test(name))
    .sort()
    .map((name) => join(folder, name));

async function* tracesIn(
  file: string,
  format: string | undefined,
  onFault: (fault: string) => void,
): AsyncIterable<Trace> {
  try {
    for await (const { payload, place } of readConversations([file])) {
      try {
        readPayload(payload, { format });
      } catch (error) {
        onFault(`${place}: ${causeOf(error)}`);
        continue;
      }
      yield { id: place, messages: payload };
    }
  } catch (error) {
    onFault(causeOf(error));
  }
}

/**
 * The first `limit` conversations in these files and folders. A fault in a named file fails the command. A folder of
 * logs also holds indexes and settings, so what cannot be read there is only noted.
 */
export async function readTraces(
  paths: readonly string[],
  { format, output = [] }: EvaluationFlags,
  limit = Infinity,
): Promise<Trace[]> {
  // A wrong format is named once, and not for each conversation.
  readPayload([], { format });
  const traces: Trace[] = [];
  const reports = new Set(output.filter(existsSync).map(identityOf));
  const skip = (fault: string): void => console.error(`dagc: skipped ${printable(fault)}`);
  for (const path of paths) {
    for (const file of isFolder(path) ? filesIn(path) : [path]) {
      for await (const trace of tracesIn(file, format, file === path ? reportFailure : skip)) {
        if (reports.has(identityOf(file))) throw new Error(`${file} is an input, and the report would replace it`);
        if (traces.length === limit) {
          console.error(`dagc: taking the first ${limit} traces; --n-traces sets how many`);
          return traces;
        }
        traces.push(trace);
      }
    }
  }
  if (traces.length === 0 && !process.exitCode) reportFailure(`no conversation found in ${paths.join(", ")}`);
  return traces;
}
