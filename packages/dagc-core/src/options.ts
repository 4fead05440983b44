import { type CompressOptions, checkOptions, EXPECT, type Rule } from "@dagc/types";
import { type Counter, counterFor } from "./tokens/counter.js";

/** Options, checked and with their defaults. */
export interface Settings {
  counter: Counter;
  targetReduction?: number;
  maxTokens?: number;
  keepLast: number;
  forcePreserve: RegExp[];
  protectTools: RegExp[];
  strictNoLoss: boolean;
  protectToolCalls: boolean;
  protectJudgments: boolean;
  compressProtected: boolean;
  useCausalSkeleton: boolean;
}

const listOf =
  (test: (item: unknown) => boolean) =>
  (value: unknown): boolean =>
    Array.isArray(value) && value.every(test);
const [isText] = EXPECT.name;
export const EMBEDDER = EXPECT.having("embed", "an object with embed()");

const RULES: Record<keyof CompressOptions, Rule> = {
  targetReduction: EXPECT.share,
  maxTokens: EXPECT.count,
  keepLast: EXPECT.count,
  forcePreserve: [listOf((item) => isText(item) || item instanceof RegExp), "a list of non-empty strings or patterns"],
  protectTools: [listOf(isText), "a list of tool names or globs"],
  strictNoLoss: EXPECT.boolean,
  protectToolCalls: EXPECT.boolean,
  protectJudgments: EXPECT.boolean,
  compressProtected: EXPECT.boolean,
  useCausalSkeleton: EXPECT.boolean,
  format: EXPECT.anything,
  tokenizer: EXPECT.anything,
};

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

const toPattern = (wanted: string | RegExp): RegExp =>
  typeof wanted === "string"
    ? new RegExp(escaped(wanted), "g")
    : new RegExp(wanted.source, `${wanted.flags.replace(/[gy]/g, "")}g`);

const toGlob = (glob: string): RegExp =>
  new RegExp(`^${escaped(glob).replaceAll("\\*", ".*").replaceAll("\\?", ".")}$`);

export const protectsTool = ({ protectTools }: Settings, name: string): boolean =>
  protectTools.some((glob) => glob.test(name));

/** `moreRules` names the options that a caller adds to core's. */
export function settingsFrom(options: CompressOptions, moreRules: Record<string, Rule> = {}): Settings {
  checkOptions(options, { ...RULES, ...moreRules });
  return {
    counter: counterFor(options.tokenizer),
    targetReduction: options.targetReduction,
    maxTokens: options.maxTokens,
    keepLast: options.keepLast ?? 1,
    forcePreserve: (options.forcePreserve ?? []).map(toPattern),
    protectTools: (options.protectTools ?? []).map(toGlob),
    strictNoLoss: options.strictNoLoss ?? false,
    protectToolCalls: options.protectToolCalls ?? true,
    protectJudgments: options.protectJudgments ?? true,
    compressProtected: options.compressProtected ?? true,
    useCausalSkeleton: options.useCausalSkeleton ?? true,
  };
}
