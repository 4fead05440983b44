/** A small seeded generator, so that the same traces give the same weights. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    const again = mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61));
    return ((again ^ (again >>> 14)) >>> 0) / 2 ** 32;
  };
}

export interface Example {
  features: Float32Array;
  /** One chance for each of the network's outputs. */
  labels: number[];
  /** How many rows it stands for, since most rows with nothing to learn from are skipped. */
  weight: number;
}
