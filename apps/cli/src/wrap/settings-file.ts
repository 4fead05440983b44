import { readFileSync, statSync } from "node:fs";
import { DagcError } from "@dagc/types";

/** Another program's settings, if the file is there. A broken file stops the run, since it may name the upstream. */
export function readSettings<T>(path: string, parse: (text: string) => unknown): T | undefined {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return text.trim() ? (parse(text) as T) : undefined;
  } catch {
    // The parser's message quotes the file, which may hold a key.
    throw new DagcError("INVALID_INPUT", `${path} cannot be parsed, so the base URL is not known; correct the file`);
  }
}
