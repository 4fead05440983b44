import { type Fit, fit, type Ledger, Relevance, score } from "@dagc/core/engine";
import { referenceOf } from "../originals/reference.js";
import { S } from "../tune.js";
import type { Terms } from "./options.js";
import type { Outbox } from "./outbox.js";

/** A compaction that `maxTokens` forces goes down to this share of it, so that the next one is far off. */
const SQUEEZED_SHARE = 0.6;
/** Marks may fill this share of `maxTokens` with the values of removed decisions. Older ones are left to the store. */
const LISTING_SHARE = 0.15;

/** Runs core's selection over the end of a conversation, with the start left as it is being sent. */
export class Compactor {
  readonly #terms: Terms;
  readonly #relevance?: Relevance;

  constructor(terms: Terms) {
    this.#terms = terms;
    this.#relevance = terms.options.embedder && new Relevance(terms.options.embedder);
  }

  /** With `goal`, it cuts down to that size. Without, it keeps whatever is worth its price. */
  async from(ledger: Ledger, outbox: Outbox, firstTurn: number, goal?: number): Promise<Fit> {
    const { room, recallTool, historyOnServer, reasoningBoundToPrefix } = this.#terms;
    const worth = score(ledger, { foresight: S.foresight, firstTurn });
    await this.#relevance?.raise(ledger, worth, firstTurn);
    const squeezed = outbox.tokens > room;
    const tokens = outbox.tokensBefore(ledger.turns[firstTurn].entries[0].index);
    return fit(ledger, worth, {
      goal: Math.min(goal ?? room, squeezed ? SQUEEZED_SHARE * room : room),
      ceiling: room,
      squeezed,
      floor: goal === undefined ? S.floor : undefined,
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
