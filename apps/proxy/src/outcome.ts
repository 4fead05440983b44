import type { Measure } from "./compression/jobs.js";
import type { Passthrough, Retry } from "./stats/counts.js";
import type { Usage } from "./stats/usage.js";

/** What became of one model request. It is filled in along the way. */
export interface Outcome {
  /** When it arrived, in milliseconds since 1970. */
  time: number;
  /** Missing when the request could not be read. */
  measure?: Measure;
  compressionMs?: number;
  passthrough?: Passthrough;
  retry?: Retry;
  /** The upstream's. Missing when it gave no answer. */
  status?: number;
  usage?: Usage;
}

/** Tokens before and after. A request that went as it came saved none. */
export function tokensOf({ measure, passthrough }: Outcome): { before: number; after: number } | undefined {
  if (!measure) return undefined;
  return { before: measure.originalTokens, after: passthrough ? measure.originalTokens : measure.compressedTokens };
}

export function resultOf({ measure, passthrough }: Outcome): "compressed" | "unchanged" | "passthrough" {
  if (passthrough) return "passthrough";
  return measure?.changed ? "compressed" : "unchanged";
}
