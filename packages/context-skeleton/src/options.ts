import { check, EXPECT, type Rule, type Tokenizer } from "@dagc/types";
import { DETAIL_MAP, type DetailMap } from "./detail-map.js";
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

const descends = (depths: unknown): boolean =>
  Array.isArray(depths) && depths.every((depth, at) => [0, 1, 2].includes(depth) && depth < (depths[at - 1] ?? 3));

export const RANKING_RULES: Record<keyof RankingOptions, Rule> = {
  task: EXPECT.string,
  tokenizer: EXPECT.anything,
  onProgress: EXPECT.function,
};

export const DEPTH_RULES: Record<keyof DepthOptions, Rule> = {
  ...RANKING_RULES,
  detailMap: DETAIL_MAP,
  targetDepths: [descends, "some of 2, 1 and 0, highest first"],
};

export function checkBudget(budget: number | undefined): void {
  check("the budget", budget, EXPECT.limit, "INVALID_OPTION");
}
