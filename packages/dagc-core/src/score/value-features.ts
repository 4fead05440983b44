import { STATS, Stat } from "../link/facts.js";
import type { Ledger } from "../link/ledger.js";
import type { Block } from "../link/model.js";
import { logCount, MOMENT_FEATURES, momentFeatures } from "./moment.js";
import type { Relatedness } from "./relatedness.js";

/** The block network's outputs: a line of the block is quoted, or a value of it is used, next or soon after. */
export const BlockHead = { quotedNext: 0, quotedSoon: 1, usedNext: 2, usedSoon: 3 } as const;

const SHAPE_BITS = 13;
const LAST_SEEN = [Stat.lastRound, Stat.lastOutput, Stat.lastUse, Stat.lastCall, Stat.lastTyped];
const COUNTS = [Stat.length, Stat.blocks, Stat.rounds, Stat.uses, Stat.calls];
const CONTEXTS = 4;
const UNLIKELY = -12;
const VALUE_FEATURES = MOMENT_FEATURES + SHAPE_BITS + LAST_SEEN.length + COUNTS.length + 8 + CONTEXTS;

/** Describes each value by its own history, and by the most promising of the blocks that hold it. */
export class ValueFeatures {
  readonly #ledger: Ledger;
  readonly #related: Relatedness;
  readonly #contexts: Float32Array;
  readonly #values: number[] = [];
  readonly #noted: Uint8Array;

  constructor(ledger: Ledger, related: Relatedness) {
    this.#related = related;
    this.#ledger = ledger;
    this.#contexts = new Float32Array(ledger.facts.count * CONTEXTS).fill(UNLIKELY);
    this.#noted = new Uint8Array(ledger.facts.count);
  }

  /** Takes note of what the block network said of a block. */
  note(block: Block, logits: Float64Array): void {
    const { facts } = this.#ledger;
    const contexts = this.#contexts;
    // A large block's promise is shared among its many words.
    const crowd = logCount(block.endMention - block.firstMention);
    for (let mention = block.firstMention; mention < block.endMention; mention++) {
      const fact = facts.mentionFact[mention];
      if (!facts.isValue(fact)) continue;
      if (!this.#noted[fact]) this.#values.push(fact);
      this.#noted[fact] = 1;
      const at = fact * CONTEXTS;
      contexts[at] = Math.max(contexts[at], logits[BlockHead.usedNext]);
      contexts[at + 1] = Math.max(contexts[at + 1], logits[BlockHead.usedNext] - crowd);
      contexts[at + 2] = Math.max(contexts[at + 2], logits[BlockHead.usedSoon] - crowd);
      contexts[at + 3] = Math.max(contexts[at + 3], logits[BlockHead.quotedNext]);
    }
  }

  /** Visits the values of the blocks that were noted, but those that `skip` flags. The row is overwritten each time. */
  forEachRow(skip: Uint8Array, visit: (fact: number, row: Float64Array) => void): void {
    const { facts, round, blocks, newestUserTurn } = this.#ledger;
    const { stats } = facts;
    const row = new Float64Array(VALUE_FEATURES);
    row.set(momentFeatures(this.#ledger));
    for (const fact of this.#values) {
      if (skip[fact]) continue;
      const base = fact * STATS;
      let at = MOMENT_FEATURES;
      for (let bit = 1; bit <= SHAPE_BITS; bit++) row[at++] = (stats[base + Stat.shape] >> bit) & 1;
      for (const stat of LAST_SEEN) row[at++] = stats[base + stat] && 1 / Math.sqrt(1 + round - stats[base + stat]);
      for (const stat of COUNTS) row[at++] = logCount(Math.min(stats[base + stat], 200));
      const age = round - stats[base + Stat.firstRound];
      row[at++] = logCount(Math.min(age, 200));
      row[at++] = logCount(Math.min(round - stats[base + Stat.lastRound], 200));
      row[at++] = stats[base + Stat.uses] / (age + 1);
      row[at++] = Number(stats[base + Stat.lastUse] > stats[base + Stat.lastOutput]);
      row[at++] = Number(stats[base + Stat.lastRound] >= (newestUserTurn?.round ?? 0));
      row[at++] = Number(blocks[stats[base + Stat.firstBlock]].source === "output");
      row[at++] = this.#related.toModel[fact];
      row[at++] = this.#related.toUser[fact];
      for (let context = 0; context < CONTEXTS; context++) row[at++] = this.#contexts[fact * CONTEXTS + context];
      visit(fact, row);
    }
  }
}
