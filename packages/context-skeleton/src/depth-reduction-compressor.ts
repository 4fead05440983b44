import type { Fragment } from "./fragment.js";
import { checkBudget, checkOptions, type DepthOptions, type RankingOptions, type SkeletonResult } from "./options.js";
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
    checkOptions(options);
    this.#options = options;
  }

  /** @throws BudgetTooSmallError when not even the paths fit. */
  compress<F extends Fragment>(
    fragments: readonly F[],
    skeletonBudget: number,
    overrides: RankingOptions = {},
  ): Promise<SkeletonResult<F>> {
    return traced(async () => {
      const options = { ...this.#options, ...overrides };
      checkBudget(skeletonBudget);
      checkOptions(options);
      return reduce(await sourcesOf(fragments, options), { ...options, budget: skeletonBudget });
    });
  }
}
