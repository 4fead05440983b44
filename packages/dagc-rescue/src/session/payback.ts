import type { Entry, Ledger, Turn } from "@dagc/core/engine";
import type { Terms } from "./options.js";
import type { Outbox } from "./outbox.js";

/** A compaction keeps about this share of an old round, and half of the rest at an age of `HALF_LIFE` rounds. */
const LASTING_SHARE = 0.2;
const HALF_LIFE = 3;
/** A saving is counted over this many requests at most. A longer view compacts earlier, and loses more for no gain. */
const MOST_REQUESTS = 12;
/** A compaction risks a miss, so it must gain this many plain input tokens. */
const LEAST_GAIN = 4_000;
/** It must also remove this share of the text that it has to score, which keeps catching up linear. */
const LEAST_YIELD = 0.08;

const survival = (age: number): number =>
  LASTING_SHARE + ((1 - LASTING_SHARE) * HALF_LIFE) / (HALF_LIFE + Math.max(0, age));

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
    const requestsLeft = Math.min(MOST_REQUESTS, requests);
    const now = cacheRead * cached + cacheWrite * (before - cached - after);
    return now + requestsLeft * cacheRead * (before - after) - LEAST_GAIN;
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
    let scored = 0;
    for (let at = turns.length - 1; at >= this.#firstUncut; at--) {
      const turn = turns[at];
      let tokens = 0;
      for (const { index, tokens: original } of turn.entries) {
        scored += original;
        tokens += outbox.sent[index].tokens;
        if (index < outbox.cachedEntries) cached += outbox.sent[index].tokens;
      }
      const survived = survival((this.#compactedIn[at] ?? turn.round) - turn.round);
      before += tokens;
      after += turn.kind === "round" ? (tokens * survival(round - turn.round)) / survived : tokens;
      const isWorthScoring = before - after >= LEAST_YIELD * scored;
      const gain = isWorthScoring && canStartAt(turn, outbox) ? this.gain(before, cached, after, requests) : 0;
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
export const canStartAt = ({ kind, index }: Turn, { open }: Outbox): boolean =>
  index === 0 || (kind === "round" && open[index] === 1 && open[index - 1] === 1);
