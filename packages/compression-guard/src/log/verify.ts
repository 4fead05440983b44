import { createReadStream } from "node:fs";
import { checkOptions, DagcError, type Rule, refuseNewerVersion } from "@dagc/types";
import { EMPTY_HEAD, hashOf, isTornLine, KEY, LOG_VERSION, type LogHead, type LogKey, parseLine } from "./entry.js";

export interface LogProblem {
  kind: "altered" | "removed" | "reordered" | "cut-off";
  /** The first entry that is affected, counted from 1. */
  entry: number;
}

export interface Verification {
  valid: boolean;
  /** The last entry before any problem. */
  head: LogHead;
  problem?: LogProblem;
  /** The file ends in part of an entry, as a crash leaves it. The next write clears it away. */
  unfinishedWrite?: boolean;
}

const HEAD: Rule = [
  (head) => Number.isInteger(Object(head).entries) && typeof Object(head).hash === "string",
  "{ entries, hash }",
];

/** Checks a provenance log's chain. Only a known `head` can show that entries are missing from its end. */
export async function verifyLog(path: string, options: { key?: LogKey; head?: LogHead } = {}): Promise<Verification> {
  const { key, head: known } = checkOptions(options, { key: KEY, head: HEAD });
  let head = EMPTY_HEAD;
  let skipped = false;
  let unfinished = false;
  const failure = (kind: LogProblem["kind"], entry = head.entries + 1): Verification => ({
    valid: false,
    head,
    problem: { kind, entry },
  });

  for await (const { line, ended } of linesOf(path)) {
    const parsed = parseLine(line);
    const expected = head.entries + 1;
    if (skipped) {
      if (parsed?.entry.number === expected) return failure("reordered");
      continue;
    }
    unfinished = !ended && isTornLine(line);
    if (unfinished) break;
    if (!parsed) return failure("altered");
    const { entry, hash, text } = parsed;
    if (expected === 1 && entry.keyed && key === undefined) {
      throw new DagcError("LOG_KEY_NEEDED", "the log is keyed, and can only be verified with its key");
    }
    if (hash !== hashOf(text, key)) return failure("altered");
    refuseNewerVersion(`entry ${expected} of ${path}`, entry.version, LOG_VERSION);
    if (entry.number < expected) return failure("reordered");
    skipped = entry.number > expected;
    if (skipped) continue;
    // Each entry is sound in itself, so the one before was rewritten together with its hash.
    if (entry.previous !== head.hash) return failure("altered", Math.max(1, head.entries));
    if (expected === known?.entries && hash !== known.hash) return failure("altered");
    head = { entries: expected, hash };
  }
  if (skipped) return failure("removed");
  if (known && head.entries < known.entries) return failure("cut-off");
  return { valid: true, head, ...(unfinished && { unfinishedWrite: true }) };
}

/** `readline` would not tell whether the last line ended, and also breaks at separators that JSON leaves unescaped. */
async function* linesOf(path: string): AsyncGenerator<{ line: string; ended: boolean }> {
  let pending = "";
  for await (const chunk of createReadStream(path, "utf8")) {
    const [first, ...rest] = (chunk as string).split("\n");
    pending += first;
    for (const next of rest) {
      yield { line: pending, ended: true };
      pending = next;
    }
  }
  if (pending) yield { line: pending, ended: false };
}
