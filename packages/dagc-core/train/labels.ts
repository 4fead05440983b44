import { STATS, Stat } from "../src/link/facts.js";
import type { Ledger } from "../src/link/ledger.js";
import { Shape } from "../src/link/scan.js";

/** How far "soon" looks, and how much each further round counts. */
const HORIZON = 16;
const DISCOUNT = 0.9;
/** How fast a fact's weight falls with the number of others that its round needs. */
const CROWDING = 0.5;
/** A plain name is often known to the model anyway, so its reuse counts for less than an id's. */
const NAME_WEIGHT = 0.1;

function copiedWeight(shape: number, length: number): number {
  if (shape & Shape.line) return 1;
  if (length < 3 || shape & Shape.round) return 0;
  if (shape & (Shape.digit | Shape.compound | Shape.fileName | Shape.argument)) return 1;
  return shape & (Shape.name | Shape.capitals) ? NAME_WEIGHT : 0;
}

/** The labels are free: a recorded run shows which facts the model went on to write. */
export class Future {
  /** For each round, the facts that the model wrote, and those that a tool or the user showed. */
  readonly #written: Map<number, number>[] = [];
  readonly #shown: number[][] = [];
  readonly #facts: number;

  constructor({ blocks, facts, round }: Ledger) {
    this.#facts = facts.count;
    for (let at = 0; at <= round; at++) {
      this.#written.push(new Map());
      this.#shown.push([]);
    }
    for (const { firstMention, endMention, source, turn } of blocks) {
      for (let mention = firstMention; mention < endMention; mention++) {
        const fact = facts.mentionFact[mention];
        const weight = copiedWeight(facts.mentionShape[mention], facts.stats[fact * STATS + Stat.length]);
        const written = this.#written[turn.round];
        if (source !== "assistant" && source !== "call") this.#shown[turn.round].push(fact);
        else written.set(fact, Math.max(weight, written.get(fact) ?? 0));
      }
    }
  }

  /**
   * For each fact, whether the round after `now` writes it, and whether one soon does before it is shown again. A round
   * needs all its facts, so each counts for less the more of them there are beyond those that are `given`.
   */
  after(now: number, given: Uint8Array): { next: Float32Array; soon: Float32Array } {
    const next = new Float32Array(this.#facts);
    const soon = new Float32Array(this.#facts);
    for (let round = Math.min(now + HORIZON, this.#written.length - 1); round > now; round--) {
      let needed = 0;
      for (const [fact, weight] of this.#written[round]) if (given[fact] === 0) needed += weight;
      const share = Math.max(1, needed) ** -CROWDING;
      for (const fact of this.#shown[round]) soon[fact] = 0;
      for (const [fact, weight] of this.#written[round]) {
        soon[fact] = share * weight * DISCOUNT ** (round - now - 1);
        if (round === now + 1) next[fact] = share * weight;
      }
    }
    return { next, soon };
  }
}
