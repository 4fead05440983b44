import { DagcError, type Tokenizer } from "@dagc/types";
import { checkDetailMap, type DetailMap } from "./detail-map.js";
import type { Depth, Fragment, SkeletonDepth } from "./fragment.js";

export interface RankingOptions {
  /** What the reader is to do. Fragments that it mentions, and those that they use, matter more. */
  task?: string;
  /** Default: exact o200k_base. */
  tokenizer?: Tokenizer;
  /** Called after each fragment has been read. */
  onProgress?: (done: number, total: number) => void;
}

export interface DepthOptions extends RankingOptions {
  /** Your own renderings, which take precedence over the built-in ones. */
  detailMap?: DetailMap;
  /** The depths to lower fragments to, highest first. Default: `[1, 0]`. */
  targetDepths?: readonly SkeletonDepth[];
}

export interface SkeletonResult<F extends Fragment = Fragment> {
  fragments: (F & Fragment)[];
  /** The tokens of the fragments' contents, before and after. */
  originalTokens: number;
  compressedTokens: number;
  /** The new depth of each fragment that was lowered, by id. */
  depthReductions: Map<string, Depth>;
}

export function checkOption(isValid: boolean, name: string, expected: string, given: unknown): void {
  const shown = typeof given === "string" || Array.isArray(given) ? JSON.stringify(given) : String(given);
  if (!isValid) throw new DagcError("INVALID_OPTION", `${name} must be ${expected}, not ${shown}`);
}

export function checkBudget(budget: number): void {
  checkOption(typeof budget === "number" && budget >= 0, "the budget", "a number of tokens, 0 or more", budget);
}

export function checkOptions({ task, targetDepths: depths = [], detailMap = {} }: DepthOptions): void {
  checkOption(typeof (task ?? "") === "string", "task", "a string", task);
  const descends =
    Array.isArray(depths) && depths.every((depth, at) => [0, 1, 2].includes(depth) && depth < (depths[at - 1] ?? 3));
  checkOption(descends, "targetDepths", "some of 2, 1 and 0, highest first", depths);
  checkDetailMap(detailMap);
}
