import { sum } from "./sources.js";

/** A fragment must matter this many times more than another to take a second step up before the other's first. */
const STEP_DISCOUNT = 8;

/**
 * Chooses a level for each fragment. `costs[level][fragment]` runs from the most detail to the least, never rises, and
 * its last level fits the budget. All start there, and what is left of the budget lifts those that matter most.
 */
export function allocate(
  costs: readonly (readonly number[])[],
  importance: readonly number[],
  budget: number,
): number[] {
  const floor = costs.length - 1;
  const levels = importance.map(() => floor);
  let left = budget - sum(costs[floor]);
  const steps = importance
    .flatMap((weight, at) =>
      costs.slice(0, floor).map((_, level) => ({ at, level, priority: weight / STEP_DISCOUNT ** (floor - level) })),
    )
    .sort((a, b) => b.priority - a.priority);
  for (const { at, level } of steps) {
    const extra = costs[level][at] - costs[levels[at]][at];
    if (extra > left) continue;
    left -= extra;
    levels[at] = level;
  }
  return levels;
}
