import { Heap } from "../heap.js";
import type { RankTable } from "./rank-table.js";

/** Packs a rank and a position into one key, so that the leftmost of equal ranks merges first. */
const POSITIONS = 2 ** 32;
const USUAL_PIECE_BYTES = 1024;

/** Byte-pair merging in O(n log n). js-tiktoken's own loop is quadratic, which stalls on long runs and on Chinese. */
export class Merger {
  readonly #table: RankTable;
  readonly #heap = new Heap();
  readonly #scratch = new Int32Array(3 * (USUAL_PIECE_BYTES + 1));

  constructor(table: RankTable) {
    this.#table = table;
  }

  /** How many tokens the first `length` bytes become. */
  count(bytes: Uint8Array, length: number): number {
    const usual = length <= USUAL_PIECE_BYTES;
    const heap = usual ? this.#heap : new Heap();
    // For the part that starts at each byte: the next part's start, the previous one's, and the rank of its pair.
    const cells = usual ? this.#scratch : new Int32Array(3 * (length + 1));
    for (let at = 0; at <= length; at++) {
      cells[3 * at] = at + 1;
      cells[3 * at + 1] = at - 1;
    }
    for (let at = 0; at < length; at++) this.#offer(heap, cells, bytes, length, at);

    let count = length;
    while (heap.size > 0) {
      const key = heap.lowestKey;
      const at = heap.pop();
      if (key !== cells[3 * at + 2] * POSITIONS + at) continue;
      const absorbed = cells[3 * at];
      const after = cells[3 * absorbed];
      cells[3 * absorbed + 2] = -1;
      cells[3 * at] = after;
      cells[3 * after + 1] = at;
      count--;
      this.#offer(heap, cells, bytes, length, at);
      if (at > 0) this.#offer(heap, cells, bytes, length, cells[3 * at + 1]);
    }
    return count;
  }

  #offer(heap: Heap, cells: Int32Array, bytes: Uint8Array, length: number, at: number): void {
    const next = cells[3 * at];
    const rank = next < length ? this.#table.rankOf(bytes, at, cells[3 * next]) : -1;
    cells[3 * at + 2] = rank;
    if (rank >= 0) heap.push(rank * POSITIONS + at, at);
  }
}
