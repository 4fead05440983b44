import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** The conversations in a file: one as JSON, or one a line as JSON Lines, gzipped or not. */
export function conversationsIn(file: string): unknown[] {
  const bytes = readFileSync(file);
  const text = new TextDecoder().decode(file.endsWith(".gz") ? gunzipSync(bytes) : bytes);
  const documents = /\.jsonl(?:\.gz)?$/.test(file) ? text.split("\n").filter((line) => line.trim()) : [text];
  return documents.map((document) => JSON.parse(document));
}

export const traceFiles = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .filter((name) => /\.jsonl?(?:\.gz)?$/.test(name))
        .sort()
        .map((name) => join(path, name))
    : [path];
