import { checkOptions } from "@dagc/types";
import type { Fragment } from "./fragment.js";
import {
  checkBudget,
  DEPTH_RULES,
  type DepthOptions,
  RANKING_RULES,
  type RankingOptions,
  type SkeletonResult,
} from "./options.js";
import { reduce } from "./reduce.js";
import { sourcesOf } from "./sources.js";
import { traced } from "./traced.js";

/**
 * Keeps every fragment, in order, and lowers levels of detail until their contents fit a budget.
 * @example const { fragments } = await new DepthReductionCompressor().compress(files, 8_000);
 */
export class DepthReductionCompressor {
  readonly #options: DepthOptions;

  constructor(options: DepthOptions = {}) {
    this.#options = checkOptions(options, DEPTH_RULES);
  }

  /** @throws BudgetTooSmallError when not even the paths fit. */
  compress<F extends Fragment>(
    fragments: readonly F[],
    skeletonBudget: number,
    overrides: RankingOptions = {},
  ): Promise<SkeletonResult<F>> {
    return traced(async () => {
      const options = { ...this.#options, ...checkOptions(overrides, RANKING_RULES) };
      checkBudget(skeletonBudget);
      return reduce(await sourcesOf(fragments, options), { ...options, budget: skeletonBudget });
    });
  }
}
