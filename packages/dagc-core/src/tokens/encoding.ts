import { Merger } from "./merge.js";
import { RankTable } from "./rank-table.js";

const LONGEST_CACHED_PIECE = 64;
const CACHED_PIECES = 50_000;
const RECENT_BITS = 15;
const MIXER = 0x9e3779b1 | 0;

export interface Counter {
  count(text: string): number;
  /** The tokens of each stretch of `text`, given where the stretches end. They add up to `count(text)`. */
  countStretches(text: string, ends: readonly number[]): number[];
}

/** Counts tokens exactly as js-tiktoken would encode them. Special tokens are read as plain text. */
export class Encoding implements Counter {
  readonly #table: RankTable;
  readonly #merger: Merger;
  readonly #pattern: RegExp;
  readonly #quickPieceEnd: (text: string, from: number) => number;
  /** For each slot, a packed piece and its count. The leading 1 in a packed piece keeps its length. */
  readonly #recent = new Int32Array(4 << RECENT_BITS);
  readonly #merged = new Map<string, number>();
  readonly #scratch = new Uint8Array(3 * LONGEST_CACHED_PIECE);
  readonly #utf8 = new TextEncoder();

  constructor(
    ranks: { pat_str: string; bpe_ranks: string },
    quickPieceEnd: (text: string, from: number) => number = () => -1,
  ) {
    this.#table = new RankTable(ranks.bpe_ranks);
    this.#merger = new Merger(this.#table);
    this.#pattern = new RegExp(ranks.pat_str, "uy");
    this.#quickPieceEnd = quickPieceEnd;
  }

  count(text: string): number {
    return this.countStretches(text, [text.length])[0];
  }

  countStretches(text: string, ends: readonly number[]): number[] {
    const counts: number[] = [];
    let at = 0;
    let pieceStart = 0;
    let pieceTokens = 0;
    let carried = 0;
    for (const end of ends) {
      let count = carried;
      while (at < end) {
        const quickEnd = this.#quickPieceEnd(text, at);
        pieceStart = at;
        at = quickEnd < 0 ? this.#pieceEnd(text, at) : quickEnd;
        pieceTokens = this.#countPiece(text, pieceStart, at);
        count += pieceTokens;
      }
      // A long piece, such as unpunctuated Chinese, is shared among the stretches that it spans.
      carried = at > end ? Math.floor((pieceTokens * (at - end)) / (at - pieceStart)) : 0;
      counts.push(count - carried);
    }
    return counts;
  }

  #pieceEnd(text: string, from: number): number {
    this.#pattern.lastIndex = from;
    this.#pattern.test(text);
    return this.#pattern.lastIndex;
  }

  /** Most pieces are a few ASCII characters, which pack into three numbers and are looked up without a string. */
  #countPiece(text: string, from: number, to: number): number {
    if (to - from > 12) return this.#countRare(text.slice(from, to));
    let all = 0;
    let a = 1;
    let b = 0;
    let c = 0;
    for (let at = from; at < to; at++) {
      const code = text.charCodeAt(at);
      all |= code;
      c = (c << 7) | (b >>> 21);
      b = ((b & 0x1fffff) << 7) | (a >>> 21);
      a = ((a & 0x1fffff) << 7) | code;
    }
    if (all > 127) return this.#countRare(text.slice(from, to));
    if (to - from === 1) return 1;
    const recent = this.#recent;
    const slot = (Math.imul(a ^ Math.imul(b ^ Math.imul(c, MIXER), MIXER), MIXER) >>> (32 - RECENT_BITS)) << 2;
    if (recent[slot] !== a || recent[slot + 1] !== b || recent[slot + 2] !== c) {
      const bytes = this.#scratch;
      for (let at = from; at < to; at++) bytes[at - from] = text.charCodeAt(at);
      recent[slot] = a;
      recent[slot + 1] = b;
      recent[slot + 2] = c;
      recent[slot + 3] = this.#countBytes(bytes, to - from);
    }
    return recent[slot + 3];
  }

  #countRare(piece: string): number {
    if (piece.length > LONGEST_CACHED_PIECE) {
      const bytes = this.#utf8.encode(piece);
      return this.#countBytes(bytes, bytes.length);
    }
    let count = this.#merged.get(piece);
    if (count === undefined) {
      count = this.#countBytes(this.#scratch, this.#utf8.encodeInto(piece, this.#scratch).written);
      if (this.#merged.size >= CACHED_PIECES) this.#merged.clear();
      this.#merged.set(detached(piece), count);
    }
    return count;
  }

  #countBytes(bytes: Uint8Array, length: number): number {
    return this.#table.rankOf(bytes, 0, length) >= 0 ? 1 : this.#merger.count(bytes, length);
  }
}

/** A slice keeps its whole source alive, which in a cache would be a user's history. */
const detached = (slice: string): string => ` ${slice}`.slice(1);
