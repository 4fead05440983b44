import type { Plan, View } from "@dagc/types";
import { type Fit, type FitOptions, fit } from "./fit.js";
import type { Ledger } from "./link/ledger.js";
import type { Passage } from "./link/model.js";
import { recordedTarget } from "./marks.js";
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

interface PlanOptions extends Omit<MarkStyle, "note"> {
  /** Takes the place of the ledger's `maxTokens`. */
  maxTokens?: number;
  worth?: () => Worth;
}

interface Sizes extends Pick<FitOptions, "preamble" | "goal" | "ceiling" | "squeezed" | "uncutTokens"> {
  /** The history is over its goal. */
  isDue: boolean;
}

/** The tokens that an earlier compression set out to cut, by the marks in these passages. */
export const cutBeforeIn = (passages: readonly Passage[]): number =>
  passages.reduce(
    (most, { original, entry }) => Math.max(most, recordedTarget(original, entry.source === "output")),
    0,
  );

/** The sizes that a history's options ask for. */
export function sizesFor(ledger: Ledger, view: View, maxTokens = ledger.settings.maxTokens): Sizes {
  const { counter, targetReduction } = ledger.settings;
  const preamble = preambleTokens(view, counter);
  const originalTokens = preamble + ledger.tokens;
  // What an earlier call cut counts towards the target, so a result that is fed back is not cut again.
  const cutBefore = cutBeforeIn(ledger.passages);
  const share = targetReduction ?? (maxTokens === undefined ? DEFAULT_REDUCTION : 0);
  const uncutTokens = originalTokens + cutBefore;
  const target = Math.floor(uncutTokens - share * (ledger.tokens - ledger.instructionTokens + cutBefore));
  const ceiling = maxTokens ?? Number.POSITIVE_INFINITY;
  const goal = Math.min(target, ceiling);
  return {
    preamble,
    goal,
    ceiling,
    squeezed: ceiling <= target,
    uncutTokens: share > 0 ? uncutTokens : undefined,
    isDue: originalTokens > goal,
  };
}

/** Decides what to send for a whole history. It is pure, and knows no provider. */
export function planHistory(ledger: Ledger, view: View, options: PlanOptions = {}): Planned {
  const { maxTokens, worth = () => score(ledger), ...style } = options;
  const sizes = sizesFor(ledger, view, maxTokens);
  const originalTokens = sizes.preamble + ledger.tokens;
  const unchanged = { plan: new Map(), originalTokens, compressedTokens: originalTokens, reduction: 0 };
  if (!sizes.isDue) return unchanged;

  const { historyOnServer, reasoningBoundToPrefix } = view;
  const fitted = fit(ledger, worth(), { ...style, ...sizes, historyOnServer, reasoningBoundToPrefix });
  if (fitted.tokens >= originalTokens) return unchanged;

  const plan: Plan = new Map([...fitted.sent].flatMap(([{ index }, { edit }]) => (edit ? [[index, edit]] : [])));
  const reduction = (originalTokens - fitted.tokens) / (ledger.tokens - ledger.instructionTokens);
  return { fit: fitted, plan, originalTokens, compressedTokens: fitted.tokens, reduction };
}
