import { BudgetTooSmallError, DagcError, type Eviction } from "@dagc/types";
import type { Ledger } from "./link/ledger.js";
import type { Entry } from "./link/model.js";
import { referenceNote, targetNote } from "./marks.js";
import { dropInvalidatedReasoning } from "./render/reasoning.js";
import { type MarkStyle, render, type Sent } from "./render/render.js";
import type { Worth } from "./score/score.js";
import { keepMinimum, type Limits, select } from "./select/select.js";
import { Selection, type Settled } from "./select/selection.js";
import { evictionsOf } from "./verify/evictions.js";
import { listedClaims } from "./verify/listings.js";

/** Marks are estimated while selecting. Aiming this share lower, at most a token a turn, spares most second tries. */
const ESTIMATE_ERROR = 0.004;

export interface FitOptions extends Limits, Omit<MarkStyle, "note"> {
  /** The size before anything was ever cut. With it, one mark says how much was to go. */
  uncutTokens?: number;
  /** The tokens outside the list of messages. The limits count them. */
  preamble: number;
  reasoningBoundToPrefix?: boolean;
  settled?: Settled;
}

export interface Fit {
  selection: Selection;
  /** In the order of the messages. */
  sent: Map<Entry, Sent>;
  /** Exactly what the model will read, with the preamble. */
  tokens: number;
  evicted: Eviction[];
}

/** Selects, renders and counts, and selects again with less room until the exact count is within the limits. */
export function fit(ledger: Ledger, worth: Worth, options: FitOptions): Fit {
  const { preamble, settled, referenceOf, recallTool, uncutTokens } = options;
  const { counter, strictNoLoss } = ledger.settings;
  const firstTurn = settled?.firstTurn ?? 0;
  const costs = {
    referenceTokens: referenceOf ? counter.count(`; ${referenceNote(referenceOf(""), recallTool)}`) : 0,
    dropsReasoning: options.reasoningBoundToPrefix === true,
  };
  const note = uncutTokens === undefined ? undefined : targetNote(uncutTokens - options.goal);
  const outside = preamble + (note ? counter.count(`; ${note}`) : 0);
  const margin = Math.min(Math.floor(ESTIMATE_ERROR * options.goal), ledger.turns.length);
  const limits = { ...options, goal: options.goal - outside - margin, ceiling: options.ceiling - outside };

  for (let attempt = 0; ; attempt++) {
    const selection = new Selection(ledger, worth, costs);
    if (settled) selection.resume(settled);
    keepMinimum(selection, limits);
    const minimum = selection.used;
    const required = select(selection, limits, firstTurn);
    const sent = render(selection, { referenceOf, recallTool, note }, firstTurn);
    // What was sent before a settled start is not known here, so no reasoning after it can be trusted.
    if (costs.dropsReasoning) dropInvalidatedReasoning(sent, settled !== undefined);
    let tokens = preamble + (settled?.tokens ?? 0);
    for (const one of sent.values()) tokens += one.tokens;

    const lowered = (limit: number, over: number): number => Math.min(limit, selection.total) - over * 2 ** attempt;
    if (tokens > options.goal && selection.total > required && limits.goal >= required) {
      limits.goal = lowered(limits.goal, tokens - options.goal);
    } else if (tokens > options.ceiling && (limits.listing ?? 1) > 0 && listedClaims(selection).length > 0) {
      limits.listing = selection.owed - (tokens - options.ceiling) * 2 ** attempt;
    } else if (tokens > options.ceiling) {
      if (limits.ceiling < minimum) throw tooSmall(options.ceiling, tokens);
      limits.ceiling = lowered(limits.ceiling, tokens - options.ceiling);
      limits.goal = Math.min(limits.goal, limits.ceiling);
    } else {
      const evicted = evictionsOf(selection, firstTurn);
      if (strictNoLoss && evicted.length > 0) throw decisionLoss(evicted);
      return { selection, sent, tokens, evicted };
    }
  }
}

const tooSmall = (maxTokens: number, needed: number): DagcError =>
  new BudgetTooSmallError(
    `maxTokens is ${maxTokens}, but the instructions, the task, the newest call and what else must stay need ${needed}`,
    needed,
  );

const decisionLoss = ([{ decision, values }, ...more]: Eviction[]): DagcError =>
  new DagcError(
    "DECISION_LOSS",
    `maxTokens would evict ${more.length + 1} decision(s), the first with "${values[0]}" in message ${decision.messageIndex}; raise it, or turn strictNoLoss off`,
  );
