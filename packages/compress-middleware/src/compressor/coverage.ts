import { Heap } from "@dagc/core/engine";

interface Item {
  tokens: number;
  facts: ReadonlyMap<string, number>;
  /** The item that comes with it, or -1. */
  needs: number;
}

/** An item brings along at most this many others, so that a run of pronouns does not chain a whole text. */
const LONGEST_CHAIN = 3;

/** A growing choice of items, in which a fact counts only the first time. */
export class Coverage {
  readonly kept = new Set<number>();
  tokens = 0;
  readonly #items: readonly Item[];
  readonly #shown = new Set<string>();

  constructor(items: readonly Item[]) {
    this.#items = items;
  }

  keep(index: number): void {
    for (const at of this.#chain(index)) {
      this.kept.add(at);
      this.tokens += this.#items[at].tokens;
      for (const fact of this.#items[at].facts.keys()) this.#shown.add(fact);
    }
  }

  /** Keeps the candidates that add the most per token and fit `limit`, of those that add a fact worth `least`. */
  fill(candidates: readonly number[], limit: number, least = 0): void {
    const heap = new Heap();
    for (const index of candidates) heap.push(-this.#offer(index, least).rate, index);
    while (heap.size > 0) {
      const index = heap.pop();
      const { rate, tokens } = this.#offer(index, least);
      if (rate === 0 || this.tokens + tokens > limit) continue;
      // Rates mostly fall as facts are shown, so one is worked out again only when it comes to the top.
      if (-rate > heap.lowestKey) heap.push(-rate, index);
      else this.keep(index);
    }
  }

  #offer(index: number, least: number): { rate: number; tokens: number } {
    let [gain, tokens, best] = [0, 0, 0];
    for (const at of this.#chain(index)) {
      tokens += this.#items[at].tokens;
      for (const [fact, worth] of this.#items[at].facts) {
        if (this.#shown.has(fact)) continue;
        gain += worth;
        if (at === index) best = Math.max(best, worth);
      }
    }
    return { rate: best > 0 && best >= least ? gain / Math.max(1, tokens) : 0, tokens };
  }

  #chain(index: number): number[] {
    const chain: number[] = [];
    for (let at = index; at >= 0 && !this.kept.has(at) && chain.length <= LONGEST_CHAIN; at = this.#items[at].needs) {
      chain.push(at);
    }
    return chain;
  }
}
