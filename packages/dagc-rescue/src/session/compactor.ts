import { type Fit, fit, givenEntries, type Ledger, Relevance, score } from "@dagc/core/engine";
import { referenceOf } from "../originals/reference.js";
import type { Terms } from "./options.js";
import type { Outbox } from "./outbox.js";

/** The least worth per token that is kept. It sets the trade between the bill and recall. */
const WORTH_ITS_PRICE = 1.2e-4;
/** On text unlike any that the scorer was fitted to, all of it can look worth keeping. */
const MOST_KEPT = 0.7;
/** A cut lasts for many requests, so later steps weigh as much as the next. */
const LASTING_FORESIGHT = 1;
/** A compaction that `maxTokens` forces fills this share of the free room, so that the next one is far off. */
const SQUEEZED_SHARE = 0.6;
/** Marks may fill this share of `maxTokens` with the values of removed decisions. Older ones are left to the store. */
const LISTING_SHARE = 0.15;

/** The size that `targetReduction` asks for, and the size that it is a share of. */
export interface Target {
  goal: number;
  uncutTokens: number;
}

/** Runs core's selection over the end of a conversation, with the start left as it is being sent. */
export class Compactor {
  readonly #terms: Terms;
  readonly #relevance?: Relevance;

  constructor(terms: Terms) {
    this.#terms = terms;
    this.#relevance = terms.options.embedder && new Relevance(terms.options.embedder);
  }

  /** With a target, it cuts down to that size. Without, it keeps whatever is worth its price. */
  async from(ledger: Ledger, outbox: Outbox, firstTurn: number, target?: Target): Promise<Fit> {
    const { room, recallTool, historyOnServer, reasoningBoundToPrefix } = this.#terms;
    const worth = score(ledger, { foresight: LASTING_FORESIGHT, firstTurn });
    await this.#relevance?.raise(ledger, worth, firstTurn);
    const squeezed = outbox.tokens > room;
    const tokens = outbox.tokensBefore(ledger.turns[firstTurn].entries[0].index);
    const usual = tokens + MOST_KEPT * (outbox.tokens - tokens);
    const given = givenEntries(ledger).reduce((sum, { index }) => sum + outbox.sent[index].tokens, 0);
    const fixed = Math.min(room, given);
    return fit(ledger, worth, {
      goal: Math.min(target?.goal ?? usual, squeezed ? fixed + SQUEEZED_SHARE * (room - fixed) : room),
      ceiling: room,
      squeezed,
      floor: target ? undefined : WORTH_ITS_PRICE,
      uncutTokens: target?.uncutTokens,
      listing: squeezed && !ledger.settings.strictNoLoss ? LISTING_SHARE * room : undefined,
      preamble: 0,
      settled: { firstTurn, kept: outbox.kept, open: outbox.open, tokens },
      referenceOf,
      recallTool,
      historyOnServer,
      reasoningBoundToPrefix,
    });
  }
}
