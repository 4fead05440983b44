import { check, checkOptions, EXPECT } from "@dagc/types";
import type { Fragment } from "./fragment.js";
import { checkBudget } from "./options.js";
import { labelCosts, PACK_RULES, type PackOptions, type PackResult, pack } from "./pack.js";
import { tooSmall } from "./reduce.js";
import { select } from "./select.js";
import type { DropResult } from "./skeleton-compressor.js";
import { sourcesOf, sum, tokensOf } from "./sources.js";
import { traced } from "./traced.js";

/** Once fragments must be dropped, paths get this share of the budget, so that some detail fits beside them. */
const SHARE_FOR_PATHS = 0.25;

export interface InheritOptions extends PackOptions {
  budget: number;
}

export type InheritedContext<F extends Fragment = Fragment> = PackResult<F> & DropResult<F>;

/**
 * A parent's context for its child. Depths are lowered first, and fragments are dropped only when their paths alone
 * exceed the budget. The child can hand the result's `fragments` on to its own children in the same way.
 * @example const { text } = await inheritContext(files, { budget: 4_000, task: "write the migration" });
 */
export function inheritContext<F extends Fragment>(
  parentFragments: readonly F[],
  options: InheritOptions,
): Promise<InheritedContext<F>> {
  return traced(async () => {
    checkInheritOptions(options);
    const { budget } = options;
    const sources = await sourcesOf(parentFragments, options);
    const costs = labelCosts(sources, options.tokenizer);
    const longest = costs.reduce((a, b) => Math.max(a, b), 0);
    const room = sum(costs) <= budget ? budget : Math.min(budget, Math.max(longest, budget * SHARE_FOR_PATHS));
    const { kept, dropped } = await select(sources, costs, room, options);
    if (kept.length === 0 && dropped.length > 0) {
      const shortest = costs.reduce((a, b) => Math.min(a, b));
      throw tooSmall(budget, 1, shortest);
    }
    const onProgress = dropped.length > 0 ? undefined : options.onProgress;
    return { ...(await pack(kept, { ...options, onProgress })), originalTokens: tokensOf(sources), dropped };
  });
}

/**
 * Wraps a child agent so that the fragments it is called with are fitted to the budget, and to that call's task.
 * @example const reviewer = withInheritedContext((task, fragments) => ask(task, formatFragments(fragments)), { budget: 4_000 });
 */
export function withInheritedContext<Rest extends unknown[], Result>(
  childAgent: (task: string, fragments: Fragment[], ...rest: Rest) => Result,
  options: Omit<InheritOptions, "task">,
): (task: string, parentFragments: readonly Fragment[], ...rest: Rest) => Promise<Awaited<Result>> {
  check("childAgent", childAgent, EXPECT.function);
  checkInheritOptions(options);
  return async (task, parentFragments, ...rest): Promise<Awaited<Result>> => {
    const { fragments } = await inheritContext(parentFragments, { ...options, task });
    return await childAgent(task, fragments, ...rest);
  };
}

function checkInheritOptions(options: InheritOptions): void {
  checkBudget(checkOptions(options, PACK_RULES).budget);
}
