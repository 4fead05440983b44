import type { FormatAdapter } from "./adapter.js";

/** A built-in encoding, a counting function, or any tokenizer with `encode`. */
export type Tokenizer =
  "o200k_base" | "cl100k_base" | ((text: string) => number) | { encode(text: string): { length: number } };

export interface ReadOptions {
  /** A built-in format's name, or your own adapter. By default the format is recognised. */
  format?: string | FormatAdapter;
  /** Default: exact o200k_base. */
  tokenizer?: Tokenizer;
}

export interface CompressOptions extends ReadOptions {
  /** The share of the tokens outside the instructions to remove. Default: 0.5, unless `maxTokens` is given. */
  targetReduction?: number;
  /** A hard ceiling on all that the model reads. */
  maxTokens?: number;
  /** How many of the newest rounds lose nothing. Default: 1. */
  keepLast?: number;
  /** Text that holds one of these stays. */
  forcePreserve?: readonly (string | RegExp)[];
  /** Tools, by name or glob, whose results stay whole. */
  protectTools?: readonly string[];
  /** Throw rather than evict a decision value. Default: false. */
  strictNoLoss?: boolean;
  /** A round with tool calls is removed only for its bulk arguments or for `maxTokens`. Default: true. */
  protectToolCalls?: boolean;
  /** A message with a judgment is not removed whole, but for those same reasons. Default: true. */
  protectJudgments?: boolean;
  /** Protected messages may still lose text that no decision needs. Default: true. */
  compressProtected?: boolean;
  /** Selection uses the evidence graph. Default: true. */
  useCausalSkeleton?: boolean;
}
