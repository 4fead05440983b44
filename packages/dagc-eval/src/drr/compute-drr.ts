import { compressAny } from "@dagc/core";
import { settingsFrom } from "@dagc/core/engine";
import { type CompressOptions, type Decision, EXPECT } from "@dagc/types";
import type { LlmClient } from "../llm/client.js";
import { Reader } from "../transcript.js";
import { AnswerKey } from "./answer-key.js";
import { modelAccount } from "./model-account.js";
import { type DrrDetail, type DrrScore, scoreDrr } from "./score.js";

export interface DrrOptions extends CompressOptions {
  /** Any compressor's output, in the history's format. Without it, the history is compressed with these options. */
  compressed?: unknown;
  /** The decisions to look for, if you know them. Default: those that `extractDecisions` finds. */
  decisions?: readonly Decision[];
  /** A model that does the rebuilding. By default nothing is called. */
  llm?: LlmClient;
}

const RULES = {
  compressed: EXPECT.anything,
  decisions: EXPECT.list,
  llm: EXPECT.having("complete", "an object with complete()"),
};

export type DrrResult = DrrScore & DrrDetail;

/**
 * How well a history's decisions can be rebuilt from its compressed form. This looks back at what dagc sets out to
 * keep, so read it beside `replay`, which looks ahead.
 * @example const { drrSoft, rci, reduction } = await computeDrr(history, { targetReduction: 0.74 });
 */
export async function computeDrr(history: unknown, all: DrrOptions = {}): Promise<DrrResult> {
  settingsFrom(all, RULES);
  const { compressed, decisions, llm, ...options } = all;
  const reader = new Reader(options.tokenizer);
  const original = reader.read(history, options.format);
  const sent = reader.read(
    compressed === undefined ? compressAny(history, options).payload : compressed,
    original.format,
  );
  const detail = new AnswerKey(original, decisions).score(sent, llm && (await modelAccount(sent, llm)));
  return { ...scoreDrr([detail]), ...detail };
}
