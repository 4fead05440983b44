import { checkOptions, EXPECT } from "@dagc/types";
import type { Fragment } from "./fragment.js";
import { RANKING_RULES, type RankingOptions, type SkeletonResult } from "./options.js";
import { select } from "./select.js";
import { sourcesOf, tokensOf } from "./sources.js";
import { traced } from "./traced.js";

export interface DropOptions extends RankingOptions {
  /** The share of the tokens to keep, from 0 to 1. Default: 0.3. */
  skeletonRatio?: number;
}

export interface DropResult<F extends Fragment = Fragment> extends SkeletonResult<F> {
  /** The ids of the fragments that were left out. */
  dropped: string[];
}

/**
 * Drops the least relevant fragments, down to a share of the tokens. Those that stay are unchanged.
 * @example const { fragments, dropped } = await new SkeletonCompressor({ skeletonRatio: 0.5 }).compress(files);
 */
export class SkeletonCompressor {
  readonly #options: RankingOptions;
  readonly #ratio: number;

  constructor(options: DropOptions = {}) {
    this.#options = checkOptions(options, { ...RANKING_RULES, skeletonRatio: EXPECT.share });
    this.#ratio = options.skeletonRatio ?? 0.3;
  }

  compress<F extends Fragment>(fragments: readonly F[], overrides: RankingOptions = {}): Promise<DropResult<F>> {
    return traced(async () => {
      const options = { ...this.#options, ...checkOptions(overrides, RANKING_RULES) };
      const sources = await sourcesOf(fragments, options);
      const originalTokens = tokensOf(sources);
      const costs = sources.map(({ tokens }) => tokens);
      const { kept, dropped } = await select(sources, costs, originalTokens * this.#ratio, options);
      return {
        fragments: kept.map(({ fragment }) => fragment),
        originalTokens,
        compressedTokens: tokensOf(kept),
        depthReductions: new Map(),
        dropped,
      };
    });
  }
}
