import { BudgetTooSmallError, type CompressOptions, checkOptions, EXPECT } from "@dagc/types";
import { readPayload } from "../formats/read.js";
import { Ledger } from "../link/ledger.js";
import { settingsFrom } from "../options.js";
import { type Planned, planHistory } from "../plan.js";
import { score } from "../score/score.js";
import { DECISION_WEIGHTS } from "../select/evict.js";

export interface FrontierPoint {
  budget: number;
  /** Whether the history can be made to fit. If not, the other figures are those of its smallest form. */
  fits: boolean;
  tokens: number;
  decisionsLost: number;
  /** The weight of the decisions that lose a value: 2 for an action, 1.5 for a judgment, 1 for a confirmation. */
  weightLost: number;
  /** That weight as a share of all decisions' weight. */
  loss: number;
}

const weightOf = (decisions: readonly { kind: keyof typeof DECISION_WEIGHTS }[]): number =>
  decisions.reduce((sum, { kind }) => sum + DECISION_WEIGHTS[kind], 0);

/**
 * Tokens against decision loss, with each of `budgets` as `maxTokens`.
 * @example decisionLossFrontier(history, [2_000, 8_000]).map(({ tokens, loss }) => [tokens, loss])
 */
export function decisionLossFrontier(
  history: unknown,
  budgets: readonly number[],
  options: Omit<CompressOptions, "maxTokens" | "targetReduction" | "strictNoLoss"> = {},
): FrontierPoint[] {
  checkOptions(
    { budgets: budgets ?? null },
    { budgets: [(list) => Array.isArray(list) && list.every(EXPECT.count[0]), "a list of token counts"] },
  );
  const settings = { ...settingsFrom(options), targetReduction: 0, strictNoLoss: false };
  const reading = readPayload(history, options);
  const ledger = new Ledger(settings, reading);
  const worth = score(ledger);
  const planFor = (maxTokens: number): Planned => {
    try {
      return planHistory(ledger, reading, { maxTokens, worth: () => worth });
    } catch (error) {
      if (error instanceof BudgetTooSmallError) return planFor(error.smallestBudget);
      throw error;
    }
  };
  return budgets.map((budget) => {
    const { compressedTokens: tokens, fit } = planFor(budget);
    const lost = fit?.evicted.map(({ decision }) => decision) ?? [];
    const weightLost = weightOf(lost);
    const loss = weightLost && weightLost / weightOf(ledger.decisions.all);
    return { budget, fits: tokens <= budget, tokens, decisionsLost: lost.length, weightLost, loss };
  });
}
