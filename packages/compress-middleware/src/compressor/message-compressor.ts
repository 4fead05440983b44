import { countTokens } from "@dagc/core";
import { check, checkOptions, DagcError, EXPECT } from "@dagc/types";
import { SPANS } from "../telemetry/names.js";
import { recordCompression, savingsOf, tracer } from "../telemetry/record.js";
import { type Sentence, sentencesOf } from "../text/sentences.js";
import { chooseSentences } from "./choose.js";
import { withoutFiller } from "./filler.js";

export interface MessageCompressorOptions {
  /** The share of the tokens to keep. Default: 0.5. */
  targetRatio?: number;
  /** Sentences with fewer characters go first. Default: 0. */
  minSentenceLength?: number;
  /** Remove pleasantries and empty openers. Default: true. */
  removeFiller?: boolean;
}

export interface CompressionResult {
  compressed: string;
  originalTokens: number;
  compressedTokens: number;
  /** The share of the tokens that was removed, from 0 to 1. */
  savingsPct: number;
  /** A code block, a table or a JSON value counts as one sentence. */
  sentencesKept: number;
  sentencesRemoved: number;
}

const RULES = { targetRatio: EXPECT.share, minSentenceLength: EXPECT.amount, removeFiller: EXPECT.boolean };

/** About two million tokens, far beyond any model's output. */
const LONGEST_TEXT = 8_000_000;

/** Shortens one agent's message to its most informative sentences. */
export class MessageCompressor {
  readonly #targetRatio: number;
  readonly #minSentenceLength: number;
  readonly #removeFiller: boolean;

  constructor(options: MessageCompressorOptions = {}) {
    const { targetRatio = 0.5, minSentenceLength = 0, removeFiller = true } = checkOptions(options, RULES);
    this.#targetRatio = targetRatio;
    this.#minSentenceLength = minSentenceLength;
    this.#removeFiller = removeFiller;
  }

  /** `agent` names the author in the telemetry. */
  compress(text: string, options: { agent?: string } = {}): CompressionResult {
    const { agent } = checkOptions(options, { agent: EXPECT.string });
    if (check("the text to compress", text, EXPECT.string).length > LONGEST_TEXT) {
      throw new DagcError("LIMIT_EXCEEDED", `the text has ${text.length} characters, and the limit is ${LONGEST_TEXT}`);
    }
    const span = tracer().startSpan(SPANS.message);
    try {
      const result = this.#shorten(text);
      recordCompression(span, "message", agent, result);
      return result;
    } finally {
      span.end();
    }
  }

  #shorten(text: string): CompressionResult {
    const originalTokens = countTokens(text);
    const original = sentencesOf(text);
    const sentences = original.map((it) =>
      this.#removeFiller && it.kind === "prose" ? { ...it, text: withoutFiller(it.text) } : it,
    );
    const chosen =
      this.#targetRatio === 1
        ? new Set(sentences.keys())
        : chooseSentences(sentences, this.#targetRatio * originalTokens, this.#minSentenceLength);
    const kept = sentences.map((sentence, index) => sentence.text !== "" && chosen.has(index));
    const compressed = join(sentences, kept);
    const compressedTokens = countTokens(compressed);
    const isUntouched = sentences.every((it, index) => kept[index] && it.text === original[index]?.text);
    const isShorter = !isUntouched && compressed !== "" && compressedTokens < originalTokens;
    const sentencesKept = isShorter ? kept.filter(Boolean).length : sentences.length;
    const tokens = { originalTokens, compressedTokens: isShorter ? compressedTokens : originalTokens };
    return {
      compressed: isShorter ? compressed : text,
      ...tokens,
      savingsPct: savingsOf(tokens),
      sentencesKept,
      sentencesRemoved: sentences.length - sentencesKept,
    };
  }
}

/** Where sentences went, the widest of their gaps stays, so that paragraphs, lists and blocks remain apart. */
function join(sentences: readonly Sentence[], kept: readonly boolean[]): string {
  const width = (gap: string): number => (/\n\s*\n/.test(gap) ? 3 : gap.includes("\n") ? 2 : gap ? 1 : 0);
  let text = "";
  let widest = "";
  for (const [index, sentence] of sentences.entries()) {
    const indent = sentence.gap.includes("\n") ? sentence.gap.slice(sentence.gap.lastIndexOf("\n") + 1) : "";
    if (width(sentence.gap) >= width(widest)) widest = sentence.gap;
    else if (indent) widest = widest.slice(0, widest.lastIndexOf("\n") + 1) + indent;
    if (!kept[index]) continue;
    text += (text ? widest : "") + sentence.text;
    widest = "";
  }
  return text;
}
