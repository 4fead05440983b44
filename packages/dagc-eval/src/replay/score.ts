import { ratio, sum } from "../stats/summary.js";
import type { Step } from "./step.js";

/** Each share is `null` when there was nothing to measure it on. */
export interface ReplayScore {
  requests: number;
  /** The scored requests whose turn took something from the history. */
  scoredSteps: number;
  /** The share of the tokens outside the instructions that was removed. */
  reduction: number | null;
  /** The share of steps that still show all that the next turn used. */
  stepRecall: number | null;
  /** The same, fact by fact. */
  factRecall: number | null;
  /** Input cost against sending everything, both with prompt caching. */
  bill: number | null;
  /** The share of scored requests that hold the first user message whole. */
  taskKept: number | null;
  /** The share of requests with a fault that the history did not have. */
  invalid: number | null;
  /** How many requests had each fault. */
  faults: Record<string, number>;
  /** The compressor's first failure, if it had one. */
  error?: string;
}

/** Sums up steps, of one run or of many. */
export function scoreSteps(steps: readonly Step[]): ReplayScore {
  const scored = steps.filter((step) => step.scored);
  const needy = scored.filter(({ facts }) => facts > 0);
  const total = (some: readonly Step[], of: (step: Step) => number | boolean): number =>
    sum(some.map((step) => Number(of(step))));
  const share = (some: readonly Step[], part: (step: Step) => number | boolean, whole = (_: Step): number => 1) =>
    ratio(total(some, part), total(some, whole));

  const faults: Record<string, number> = {};
  for (const fault of steps.flatMap((step) => step.faults)) faults[fault] = (faults[fault] ?? 0) + 1;
  const error = steps.find((step) => step.error !== undefined)?.error;
  return {
    requests: steps.length,
    scoredSteps: needy.length,
    reduction: share(
      scored,
      (step) => step.originalTokens - step.compressedTokens,
      (step) => step.originalTokens,
    ),
    stepRecall: share(needy, (step) => step.missed.length === 0),
    factRecall: share(
      needy,
      (step) => step.facts - step.missed.length,
      (step) => step.facts,
    ),
    bill: share(
      steps,
      (step) => step.compressedBill,
      (step) => step.originalBill,
    ),
    taskKept: share(scored, (step) => step.taskKept),
    invalid: share(steps, (step) => step.faults.length > 0),
    faults,
    ...(error === undefined ? {} : { error }),
  };
}
