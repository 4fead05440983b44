import { countTokens } from "@dagc/core";
import { checkOptions, EXPECT, type Rule, type Tokenizer } from "@dagc/types";
import { formatFragments, labelOf } from "./format.js";
import { type Depth, type Fragment, PATH_ONLY } from "./fragment.js";
import type { Rung } from "./ladder.js";
import { DEPTH_RULES, type DepthOptions, type SkeletonResult } from "./options.js";
import { type Reduction, reduce, tooSmall } from "./reduce.js";
import { type Source, sourcesOf, sum } from "./sources.js";
import { traced } from "./traced.js";

export interface PackOptions extends DepthOptions {
  /** The most tokens that `text` may have. Default: no limit. */
  budget?: number;
  /** The most detail that any fragment keeps. Default: 3. */
  maxDepth?: Exclude<Depth, -1>;
}

export const PACK_RULES: Record<keyof PackOptions, Rule> = {
  ...DEPTH_RULES,
  budget: EXPECT.limit,
  maxDepth: [(depth) => [0, 1, 2, 3].includes(depth as number), "0, 1, 2 or 3"],
};

export interface PackResult<F extends Fragment = Fragment> extends SkeletonResult<F> {
  /** The fragments for a prompt, each under a line with its path. */
  text: string;
}

/**
 * Lowers depths as `DepthReductionCompressor` does, and gives one text that fits the budget with its labels.
 * @example const { text } = await packFragments(files, { budget: 8_000, task: "fix the login redirect" });
 */
export function packFragments<F extends Fragment>(
  fragments: readonly F[],
  options: PackOptions = {},
): Promise<PackResult<F>> {
  return traced(async () => {
    checkOptions(options, PACK_RULES);
    return pack(await sourcesOf(fragments, options), options);
  });
}

export function labelCosts(sources: readonly Source[], tokenizer?: Tokenizer): number[] {
  return sources.map(({ fragment }) => countTokens(labelOf(fragment, PATH_ONLY), tokenizer));
}

export async function pack<F extends Fragment>(
  sources: readonly Source<F>[],
  { budget = Number.POSITIVE_INFINITY, ...options }: PackOptions,
): Promise<PackResult<F>> {
  const { tokenizer } = options;
  const costOf = (fragment: Fragment, { depth, content, tokens }: Rung): number =>
    countTokens(labelOf(fragment, depth), tokenizer) +
    (depth === PATH_ONLY ? 0 : tokens + Number(/\w$/.test(content.slice(-1))));

  const fit = async (reduction: Partial<Reduction>) => {
    const result = await reduce(sources, { ...options, costOf, budget: Number.POSITIVE_INFINITY, ...reduction });
    const text = formatFragments(result.fragments);
    return { packed: { ...result, text }, tokens: Number.isFinite(budget) ? countTokens(text, tokenizer) : 0 };
  };

  // Tokens merge and split where texts meet, so the whole is counted, and a rare excess is taken off the next try.
  const least = sum(labelCosts(sources, tokenizer));
  for (let cut = 0; budget - cut >= least; ) {
    const { packed, tokens } = await fit({ budget: budget - cut, onProgress: cut ? undefined : options.onProgress });
    if (tokens <= budget) return packed;
    cut += Math.max(cut, tokens - budget);
  }
  const { packed, tokens } = await fit({ maxDepth: PATH_ONLY });
  if (tokens > budget) throw tooSmall(budget, sources.length, tokens);
  return packed;
}
