import type { Plan, View } from "@dagc/types";
import { type Fit, fit } from "./fit.js";
import type { Ledger } from "./link/ledger.js";
import type { Passage } from "./link/model.js";
import { recordedTotal, totalNote } from "./marks.js";
import type { MarkStyle } from "./render/render.js";
import { score, type Worth } from "./score/score.js";
import { preambleTokens } from "./tokens/view-tokens.js";

const DEFAULT_REDUCTION = 0.5;

export interface Planned {
  /** Undefined when the history is sent as it came. */
  fit?: Fit;
  plan: Plan;
  originalTokens: number;
  compressedTokens: number;
  reduction: number;
}

export interface PlanOptions extends Omit<MarkStyle, "note"> {
  /** Takes the place of the ledger's `maxTokens`. */
  maxTokens?: number;
  worth?: () => Worth;
}

/** The tokens that an earlier compression says it cut, by the marks in these passages. */
export const cutBeforeIn = (passages: readonly Passage[]): number =>
  passages.reduce((most, { original, entry }) => Math.max(most, recordedTotal(original, entry.source === "output")), 0);

/** Decides what to send for a whole history. It is pure, and knows no provider. */
export function planHistory(ledger: Ledger, view: View, options: PlanOptions = {}): Planned {
  const { counter, targetReduction } = ledger.settings;
  const { maxTokens = ledger.settings.maxTokens, worth = () => score(ledger), ...style } = options;
  const preamble = preambleTokens(view, counter);
  const originalTokens = preamble + ledger.tokens;
  const compressible = ledger.tokens - ledger.instructionTokens;
  const unchanged = { plan: new Map(), originalTokens, compressedTokens: originalTokens, reduction: 0 };

  // What an earlier call cut counts towards the target, so a result that is fed back is not cut again.
  const cutBefore = cutBeforeIn(ledger.passages);
  const share = targetReduction ?? (maxTokens === undefined ? DEFAULT_REDUCTION : 0);
  const target = Math.floor(originalTokens + cutBefore - share * (compressible + cutBefore));
  const ceiling = maxTokens ?? Number.POSITIVE_INFINITY;
  const goal = Math.min(target, ceiling);
  if (originalTokens <= goal) return unchanged;

  const { historyOnServer, reasoningBoundToPrefix } = view;
  const limits = { goal, ceiling, squeezed: ceiling <= target, preamble, historyOnServer, reasoningBoundToPrefix };
  const fitted = fit(ledger, worth(), {
    ...style,
    ...limits,
    note: share > 0 ? totalNote(cutBefore + originalTokens - goal) : undefined,
  });
  if (fitted.tokens >= originalTokens) return unchanged;

  const plan: Plan = new Map([...fitted.sent].flatMap(([{ index }, { edit }]) => (edit ? [[index, edit]] : [])));
  const reduction = (originalTokens - fitted.tokens) / compressible;
  return { fit: fitted, plan, originalTokens, compressedTokens: fitted.tokens, reduction };
}
