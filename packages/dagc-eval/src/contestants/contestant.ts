import type { ReadOptions } from "@dagc/types";

/** One size, stated both ways, since compressors differ in which they take. */
export interface Budget {
  /** For all that the model reads. */
  maxTokens: number;
  /** The share of the tokens outside the instructions to remove. */
  targetReduction: number;
  format?: ReadOptions["format"];
}

export interface Contestant {
  name: string;
  /** Whose code runs: a library's name, or "re-implementation". */
  source?: string;
  /** Returns, or resolves to, a history in the format that it was given. It must not change its input. */
  compress(history: unknown, budget: Budget): unknown;
}

export type Compressor = Contestant["compress"];
