import type { Eviction } from "./decision.js";

export interface CompressReport {
  /** The format that was recognised or given. */
  format: string;
  /** All that the model reads, as `maxTokens` counts it. */
  originalTokens: number;
  compressedTokens: number;
  /** The share of the tokens outside the instructions that was removed. */
  reduction: number;
  /** `origins[i]` is where message `i` of the result stood in the input. */
  origins: number[];
  decisions: number;
  decisionsKept: number;
  evicted: Eviction[];
  /** Messages that were to lose nothing and that `maxTokens` shortened all the same, by their place in the input. */
  shortened: number[];
}
