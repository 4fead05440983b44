import { allMessages, conversationOf, type Transcript, tokensOf } from "../transcript.js";
import type { Budget } from "./contestant.js";

/** The default of `compress`. */
export const DEFAULT_REDUCTION = 0.5;

/** States a size both ways. Given both, the smaller holds. */
export function budgetFor(history: Transcript, { targetReduction, maxTokens }: Partial<Budget>): Budget {
  const total = tokensOf(allMessages(history));
  const conversation = tokensOf(conversationOf(history));
  const share = targetReduction ?? (maxTokens === undefined ? DEFAULT_REDUCTION : 0);
  const size = Math.min(maxTokens ?? total, Math.floor(total - share * conversation));
  return {
    maxTokens: size,
    targetReduction: conversation > 0 ? Math.min(1, (total - size) / conversation) : 0,
    format: history.format,
  };
}
