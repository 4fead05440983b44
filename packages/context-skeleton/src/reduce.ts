import { BudgetTooSmallError } from "@dagc/types";
import { allocate } from "./allocate.js";
import { type Depth, depthOf, type Fragment, FULL_TEXT, PATH_ONLY } from "./fragment.js";
import { type Rung, rungAt } from "./ladder.js";
import { mapInTurns } from "./map-in-turns.js";
import type { DepthOptions, SkeletonResult } from "./options.js";
import { importanceOf } from "./ranking/importance.js";
import { readOutlines, type Source, sum, tokensOf } from "./sources.js";

export interface Reduction extends DepthOptions {
  budget: number;
  /** No fragment keeps more detail than this, even if it would fit. */
  maxDepth?: Depth;
  /** What a rung takes from the budget. Default: its tokens. */
  costOf?: (fragment: Fragment, rung: Rung) => number;
}

/** Lowers all fragments, one target depth after another, until they fit, and then spends what is left. */
export async function reduce<F extends Fragment>(
  sources: readonly Source<F>[],
  reduction: Reduction,
): Promise<SkeletonResult<F>> {
  const { budget, maxDepth = FULL_TEXT, targetDepths = [1, 0], costOf = (_, rung) => rung.tokens } = reduction;
  const depths: Depth[] = [maxDepth, ...targetDepths.filter((depth) => depth < maxDepth), PATH_ONLY];
  const rungs: Rung[][] = [];
  const costs: number[][] = [];
  // Outlines serve both the skeletons and the ranking, and paths alone need neither.
  const firstLowered = maxDepth === PATH_ONLY ? undefined : depths.find((depth) => depth < FULL_TEXT);

  for (const depth of depths) {
    if (depth === firstLowered) await readOutlines(sources, reduction);
    const level = await mapInTurns(sources, (source) => rungAt(source, depth, reduction));
    const prices = level.map((rung, at) => costOf(sources[at].fragment, rung));
    for (const [at, above] of costs.at(-1)?.entries() ?? []) {
      // Less detail at no less cost is no step down.
      if (above <= prices[at]) [level[at], prices[at]] = [rungs[rungs.length - 1][at], above];
    }
    rungs.push(level);
    costs.push(prices);
    if (sum(prices) > budget) continue;
    if (rungs.length === 1) return resultOf(sources, level);
    const chosen = allocate(costs, importanceOf(sources, reduction.task), budget);
    return resultOf(
      sources,
      chosen.map((step, at) => rungs[step][at]),
    );
  }
  throw tooSmall(budget, sources.length, sum(costs[costs.length - 1]));
}

export function tooSmall(budget: number, fragments: number, smallest: number): BudgetTooSmallError {
  const paths = fragments === 1 ? "the fragment's path" : `the paths of all ${fragments} fragments`;
  const message = `a budget of ${budget} tokens cannot hold even ${paths}: the smallest that works is ${smallest}`;
  return new BudgetTooSmallError(message, smallest);
}

function resultOf<F extends Fragment>(sources: readonly Source<F>[], chosen: readonly Rung[]): SkeletonResult<F> {
  const depthReductions = new Map<string, Depth>();
  const fragments = sources.map(({ fragment }, at) => {
    const { depth, content } = chosen[at];
    if (depth === depthOf(fragment)) return fragment;
    depthReductions.set(fragment.id, depth);
    return { ...fragment, content, depth };
  });
  return { fragments, originalTokens: tokensOf(sources), compressedTokens: tokensOf(chosen), depthReductions };
}
