import type { Entry, Ledger } from "@dagc/core/engine";
import { S } from "../tune.js";
import type { Terms } from "./options.js";
import type { Outbox } from "./outbox.js";

/** About how much of a turn's text a compaction keeps at this age, in rounds. */
const survival = (age: number): number => S.base + ((1 - S.base) * S.half) / (S.half + Math.max(0, age));

/** Weighs what a compaction would save on the requests to come against the cache that it voids. */
export class Payback {
  /** By turn, the round in which it was last compacted. */
  readonly #compactedIn: number[] = [];
  readonly #terms: Terms;
  #firstUncut = 0;

  constructor(terms: Terms) {
    this.#terms = terms;
  }

  /** The gain, in plain input tokens, of sending `after` tokens in place of `before`, of which `cached` are cached. */
  gain(before: number, cached: number, after: number, requests: number): number {
    const { cacheRead, cacheWrite } = this.#terms.prices;
    // A run is expected to last about as long again as it has lasted.
    const requestsLeft = Math.min(S.most, S.lindy * requests);
    const now = cacheRead * cached + cacheWrite * (before - cached - after);
    return now + requestsLeft * cacheRead * (before - after) - S.margin;
  }

  /**
   * The turn from which a compaction promises to gain most, if any does. Starting late keeps what was compacted before
   * in the cache. This runs at every step, so it goes by age alone.
   */
  bestStart({ turns, round }: Ledger, outbox: Outbox, requests: number): number | undefined {
    let best: number | undefined;
    let bestGain = 0;
    let before = 0;
    let cached = 0;
    let after = 0;
    for (let at = turns.length - 1; at >= this.#firstUncut; at--) {
      const turn = turns[at];
      let tokens = 0;
      for (const { index } of turn.entries) {
        tokens += outbox.sent[index].tokens;
        if (index < outbox.cachedEntries) cached += outbox.sent[index].tokens;
      }
      const survived = survival((this.#compactedIn[at] ?? turn.round) - turn.round);
      before += tokens;
      after += turn.kind === "round" ? (tokens * survival(round - turn.round)) / survived : tokens;
      const gain = canStartAt(turns[at].kind, outbox, at) ? this.gain(before, cached, after, requests) : 0;
      if (gain > bestGain) [best, bestGain] = [at, gain];
    }
    return best;
  }

  /** A history that is fed back is not cut again, up to its last mark, unless `maxTokens` demands it. */
  noteMessage({ passages, turn }: Entry): void {
    const wasCut =
      turn.earlierTurns > 0 || passages.some(({ reference, ownsReference }) => reference && !ownsReference);
    if (wasCut && !turn.forgotten) this.#firstUncut = turn.index + 1;
  }

  /** Call after a compaction was tried, whether or not it was taken, so that the same one is not tried at once again. */
  noteTried({ turns, round }: Ledger, firstTurn: number): void {
    for (let at = firstTurn; at < turns.length; at++) this.#compactedIn[at] = round;
  }
}

/** No mark for removed turns may touch the part of the history that stays as it is. */
export const canStartAt = (kind: string, { open }: Outbox, at: number): boolean =>
  at === 0 || (kind === "round" && open[at] === 1 && open[at - 1] === 1);
