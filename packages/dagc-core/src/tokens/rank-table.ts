const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const SPACE = 32;
const PADDING = 61;
/** A power of two, over twice the largest vocabulary, so that probes stay short. */
const SLOTS = 1 << 19;

function slotOf(bytes: Uint8Array, from: number, to: number): number {
  let hash = 0x811c9dc5;
  for (let at = from; at < to; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return (hash ^ (hash >>> 15)) & (SLOTS - 1);
}

/** A vocabulary in typed arrays. A `Map` of 200,000 strings would take ten times as long to build. */
export class RankTable {
  readonly #bytes: Uint8Array;
  readonly #starts = new Uint32Array(SLOTS / 2);
  /** Holds rank + 1, so that 0 is an empty slot. */
  readonly #slots = new Int32Array(SLOTS);

  /** `ranks` is js-tiktoken's table: two header fields, then each token in base64, in rank order. */
  constructor(ranks: string) {
    const source = new TextEncoder().encode(ranks);
    const sextets = new Uint8Array(128);
    for (let value = 0; value < 64; value++) sextets[BASE64.charCodeAt(value)] = value;
    const bytes = new Uint8Array(source.length);
    this.#bytes = bytes;
    let end = 0;
    for (let at = ranks.indexOf(" ", ranks.indexOf(" ") + 1) + 1, rank = 0; at < source.length; at++, rank++) {
      for (; at < source.length && source[at] !== SPACE; at += 4) {
        const third = source[at + 2];
        const fourth = source[at + 3];
        const bits = (sextets[source[at]] << 18) | (sextets[source[at + 1]] << 12) | (sextets[third] << 6);
        bytes[end++] = bits >> 16;
        if (third !== PADDING) bytes[end++] = bits >> 8;
        if (fourth !== PADDING) bytes[end++] = bits | sextets[fourth];
      }
      this.#starts[rank + 1] = end;
      let slot = slotOf(bytes, this.#starts[rank], end);
      while (this.#slots[slot] !== 0) slot = (slot + 1) & (SLOTS - 1);
      this.#slots[slot] = rank + 1;
    }
  }

  /** The rank of the token with these bytes, or -1. */
  rankOf(bytes: Uint8Array, from: number, to: number): number {
    const known = this.#bytes;
    for (let slot = slotOf(bytes, from, to); ; slot = (slot + 1) & (SLOTS - 1)) {
      const rank = this.#slots[slot] - 1;
      if (rank < 0) return -1;
      const offset = this.#starts[rank] - from;
      if (this.#starts[rank + 1] - offset !== to) continue;
      let at = from;
      while (at < to && known[at + offset] === bytes[at]) at++;
      if (at === to) return rank;
    }
  }
}
