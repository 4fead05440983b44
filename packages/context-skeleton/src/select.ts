import type { Fragment } from "./fragment.js";
import type { RankingOptions } from "./options.js";
import { importanceOf } from "./ranking/importance.js";
import { readOutlines, type Source, sum } from "./sources.js";

/** Keeps the most important sources whose costs fit the budget, in their order, and gives the ids of the others. */
export async function select<F extends Fragment>(
  sources: readonly Source<F>[],
  costs: readonly number[],
  budget: number,
  options: RankingOptions,
): Promise<{ kept: readonly Source<F>[]; dropped: string[] }> {
  if (sum(costs) <= budget) return { kept: sources, dropped: [] };
  await readOutlines(sources, options);
  const importance = importanceOf(sources, options.task);
  const fits = sources.map(() => false);
  let left = budget;
  for (const at of [...sources.keys()].sort((a, b) => importance[b] - importance[a])) {
    fits[at] = costs[at] <= left;
    if (fits[at]) left -= costs[at];
  }
  return {
    kept: sources.filter((_, at) => fits[at]),
    dropped: sources.filter((_, at) => !fits[at]).map(({ fragment }) => fragment.id),
  };
}
