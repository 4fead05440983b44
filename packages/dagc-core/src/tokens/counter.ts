import { DagcError, type Tokenizer } from "@dagc/types";
import cl100k from "js-tiktoken/ranks/cl100k_base";
import o200k from "js-tiktoken/ranks/o200k_base";
import { type Counter, Encoding } from "./encoding.js";
import { quickPieceEnd } from "./quick-pieces.js";

export type { Counter };

// Built on first use. They hold only a vocabulary and piece counts, so sharing them changes no result.
let o200kBase: Encoding | undefined;
let cl100kBase: Encoding | undefined;

function counterFrom(measure: (text: string) => number): Counter {
  const count = (text: string): number => {
    const tokens = measure(text);
    if (Number.isFinite(tokens) && tokens >= 0) return tokens;
    throw new DagcError("INVALID_OPTION", `tokenizer must give a count of 0 or more, but gave ${String(tokens)}`);
  };
  return {
    count,
    countStretches(text, ends) {
      // One call for the whole text, shared out by length: a foreign tokenizer may be slow, and is not additive.
      const perChar = count(text) / Math.max(1, text.length);
      return ends.map((end, at) => Math.round(end * perChar) - Math.round((ends[at - 1] ?? 0) * perChar));
    },
  };
}

export function counterFor(tokenizer: Tokenizer = "o200k_base"): Counter {
  if (tokenizer === "o200k_base") {
    o200kBase ??= new Encoding(o200k, quickPieceEnd);
    return o200kBase;
  }
  if (tokenizer === "cl100k_base") {
    cl100kBase ??= new Encoding(cl100k);
    return cl100kBase;
  }
  if (typeof tokenizer === "function") return counterFrom(tokenizer);
  if (typeof tokenizer?.encode === "function") return counterFrom((text) => tokenizer.encode(text).length);
  throw new DagcError(
    "INVALID_OPTION",
    `tokenizer must be "o200k_base", "cl100k_base", a counting function or an object with encode(), not ${JSON.stringify(tokenizer)}`,
  );
}

/**
 * The exact number of tokens in `text`, in o200k_base unless another tokenizer is given.
 * @example countTokens("hello world") // 2
 */
export function countTokens(text: string, tokenizer?: Tokenizer): number {
  if (typeof text !== "string") throw new DagcError("INVALID_INPUT", `countTokens takes a string, not ${typeof text}`);
  return counterFor(tokenizer).count(text);
}
