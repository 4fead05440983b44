/** Turns texts into vectors whose cosine says how close they are in meaning. */
export interface Embedder {
  /** One vector for each text, in order. */
  embed(texts: readonly string[]): Promise<ArrayLike<number>[]>;
}
