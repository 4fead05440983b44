import { createHash, createHmac } from "node:crypto";
import type { Rule } from "@dagc/types";
import type { Audit } from "../types.js";
import type { Transcript } from "../watch/transcript.js";

export const LOG_VERSION = 1;

export type LogKey = string | Uint8Array;

export const KEY: Rule = [
  (key) => (typeof key === "string" || key instanceof Uint8Array) && key.length > 0,
  "a non-empty string or bytes",
];

/** The end of a log. Kept somewhere else, it shows whether entries were later cut off. */
export interface LogHead {
  entries: number;
  hash: string;
}

export const EMPTY_HEAD: LogHead = { entries: 0, hash: "0".repeat(64) };

export interface LogRecord {
  audit: Audit;
  before: Transcript;
  after: Transcript;
}

export interface LogEntry extends LogRecord {
  version: number;
  /** Counted from 1, so also the entry's line. */
  number: number;
  time: string;
  keyed: boolean;
  /** The hash of the entry before. */
  previous: string;
}

/** A line is `{"hash":"…","entry":…}`. The hash covers the entry's exact text, so no canonical JSON is needed. */
const OPENING = '{"hash":"';
const LINE = /^\{"hash":"([0-9a-f]{64})","entry":(\{.*\})\}\r?$/s;

export function hashOf(text: string, key: LogKey | undefined): string {
  return (key === undefined ? createHash("sha256") : createHmac("sha256", key)).update(text).digest("hex");
}

export function formatLine(entry: LogEntry, key: LogKey | undefined): { line: string; hash: string } {
  const text = JSON.stringify(entry);
  const hash = hashOf(text, key);
  return { line: `${OPENING}${hash}","entry":${text}}\n`, hash };
}

export function parseLine(line: string): { hash: string; text: string; entry: LogEntry } | undefined {
  const [, hash, text] = LINE.exec(line) ?? [];
  if (!hash || !text) return undefined;
  try {
    return { hash, text, entry: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

/** Whether text without a line end is what a crash in mid-write leaves behind. */
export function isTornLine(text: string): boolean {
  return (text.startsWith(OPENING) || OPENING.startsWith(text)) && !parseLine(text);
}
