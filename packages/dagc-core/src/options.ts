import { type CompressOptions, DagcError } from "@dagc/types";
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

/** A test for an option's value, and what to call the values that pass it. */
export type Rule = readonly [test: (value: unknown) => boolean, expected: string];

const listOf =
  (test: (item: unknown) => boolean) =>
  (value: unknown): boolean =>
    Array.isArray(value) && value.every(test);
const isText = (value: unknown): boolean => typeof value === "string" && value !== "";

export const SWITCH: Rule = [(value) => typeof value === "boolean", "true or false"];
export const EMBEDDER: Rule = [(value) => typeof Object(value).embed === "function", "an object with embed()"];
export const COUNT: Rule = [(value) => Number.isInteger(value) && Number(value) >= 1, "a whole number, 1 or more"];
/** For options that are checked where they are used. */
export const ANYTHING: Rule = [() => true, "anything"];

const RULES: Record<keyof CompressOptions, Rule> = {
  targetReduction: [(value) => typeof value === "number" && value >= 0 && value <= 1, "a share from 0 to 1"],
  maxTokens: COUNT,
  keepLast: COUNT,
  forcePreserve: [listOf((item) => isText(item) || item instanceof RegExp), "a list of non-empty strings or patterns"],
  protectTools: [listOf(isText), "a list of tool names or globs"],
  strictNoLoss: SWITCH,
  protectToolCalls: SWITCH,
  protectJudgments: SWITCH,
  compressProtected: SWITCH,
  useCausalSkeleton: SWITCH,
  format: ANYTHING,
  tokenizer: ANYTHING,
};

const shown = (value: unknown): string =>
  typeof value === "number"
    ? String(value)
    : JSON.stringify(value, (_, item) => (typeof item === "bigint" ? `${item}n` : item));

/** Refuses a misspelt option too, since ignoring it would silently lift a limit. */
export function checkOptions(options: object, rules: Record<string, Rule>): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new DagcError("INVALID_OPTION", `options must be an object, not ${shown(options)}`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(rules, name)) {
      throw new DagcError("INVALID_OPTION", `unknown option "${name}"; known are ${Object.keys(rules).join(", ")}`);
    }
    const [test, expected] = rules[name];
    if (!test(value)) throw new DagcError("INVALID_OPTION", `${name} must be ${expected}, not ${shown(value)}`);
  }
}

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
