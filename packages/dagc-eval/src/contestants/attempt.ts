import { DagcError } from "@dagc/types";
import { isContainer } from "../text/json.js";
import type { Reader, Transcript } from "../transcript.js";
import type { Budget, Compressor } from "./contestant.js";

/** Unlike `structuredClone`, this leaves a framework's message instances as they are. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  if (!isContainer(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copyOf(inner)]));
}

type Attempt = { sent: Transcript; error?: undefined } | { sent?: undefined; error: string };

/** Runs a compressor on a copy of the history, so that a careless one cannot change what the others are given. */
export async function attempt(
  compress: Compressor,
  history: Transcript,
  budget: Budget,
  reader: Reader,
): Promise<Attempt> {
  try {
    return { sent: reader.read(await compress(copyOf(history.payload), budget), history.format) };
  } catch (error) {
    // A wrong setting is the caller's mistake, and no result of the method.
    if (error instanceof DagcError && error.code === "INVALID_OPTION") throw error;
    return { error: error instanceof Error ? error.message : String(error) };
  }
}
