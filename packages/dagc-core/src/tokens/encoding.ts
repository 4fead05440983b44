import { Merger } from "./merge.js";
import { RankTable } from "./rank-table.js";

const LONGEST_CACHED_PIECE = 64;
const CACHED_PIECES = 50_000;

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
    for (const end of ends) {
      let count = 0;
      while (at < end) {
        const quickEnd = this.#quickPieceEnd(text, at);
        const pieceEnd = quickEnd < 0 ? this.#pieceEnd(text, at) : quickEnd;
        count +=
          quickEnd >= 0 && this.#isAsciiToken(text, at, quickEnd) ? 1 : this.#countPiece(text.slice(at, pieceEnd));
        at = pieceEnd;
      }
      counts.push(count);
    }
    return counts;
  }

  #pieceEnd(text: string, from: number): number {
    this.#pattern.lastIndex = from;
    this.#pattern.test(text);
    return this.#pattern.lastIndex;
  }

  #isAsciiToken(text: string, from: number, to: number): boolean {
    const length = to - from;
    if (length === 1) return true;
    if (length > LONGEST_CACHED_PIECE) return false;
    const bytes = this.#scratch;
    for (let at = 0; at < length; at++) bytes[at] = text.charCodeAt(from + at);
    return this.#table.rankOf(bytes, 0, length) >= 0;
  }

  #countPiece(piece: string): number {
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
