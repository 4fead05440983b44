import { DagcError, type Embedder } from "@dagc/types";
import type { Ledger } from "../link/ledger.js";
import type { Block } from "../link/model.js";
import type { Worth } from "./score.js";

/** About what a sentence encoder reads at once. */
const CHUNK_CHARS = 600;
/** Per token, for the chunk closest to the newest turn: about the worth of the last block that a default cut keeps. */
const CLOSEST_WORTH = 3e-5;

function cosine(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let product = 0;
  let normA = 0;
  let normB = 0;
  for (let at = 0; at < a.length; at++) {
    product += a[at] * b[at];
    normA += a[at] ** 2;
    normB += b[at] ** 2;
  }
  return product / Math.sqrt(normA * normB) || 0;
}

function chunksOf({ passages }: Ledger, firstTurn: number): Block[][] {
  const chunks: Block[][] = [];
  for (const { kind, entry, blocks } of passages) {
    if (kind !== "text" || entry.turn.index < firstTurn || entry.source === "instruction") continue;
    let chunk: Block[] = [];
    for (const block of blocks) {
      if (chunk.length === 0) chunks.push(chunk);
      chunk.push(block);
      if (block.end - chunk[0].start >= CHUNK_CHARS) chunk = [];
    }
  }
  return chunks;
}

/** What the model is working on: the user's last words and its own. */
function queryOf({ newestRound, newestUserTurn }: Ledger): string {
  const entries = [newestUserTurn?.entries.at(-1), newestRound?.entries[0]];
  return entries
    .map((entry) =>
      entry?.passages
        .map(({ text }) => text)
        .join("\n")
        .slice(0, CHUNK_CHARS),
    )
    .join("\n");
}

/** Judges by meaning how close each part of one history is to its newest turn. Each part is embedded once. */
export class Relevance {
  readonly #embedder: Embedder;
  readonly #vectors = new WeakMap<Block, ArrayLike<number>>();

  constructor(embedder: Embedder) {
    this.#embedder = embedder;
  }

  /** Adds to the worth of the closer half of the history, by rank, since embedders differ in how cosines spread. */
  async raise(ledger: Ledger, worth: Worth, firstTurn = 0): Promise<Worth> {
    const chunks = chunksOf(ledger, firstTurn);
    const fresh = chunks.filter(([first]) => !this.#vectors.has(first));
    const texts = fresh.map((chunk) => chunk[0].passage.text.slice(chunk[0].start, chunk[chunk.length - 1].end));
    const [query, ...vectors] = await this.#embedder.embed([queryOf(ledger), ...texts]).catch((cause: unknown) => {
      if (cause instanceof DagcError) throw cause;
      throw new DagcError("EMBEDDER_FAILED", `the embedder failed: ${cause instanceof Error ? cause.message : cause}`, {
        cause,
      });
    });
    if (vectors.length !== texts.length) {
      throw new DagcError(
        "INVALID_OPTION",
        `the embedder gave ${vectors.length + 1} vectors for ${texts.length + 1} texts`,
      );
    }
    for (const [at, [first]] of fresh.entries()) this.#vectors.set(first, vectors[at]);

    const ranked = chunks.map((chunk) => ({ chunk, closeness: cosine(query, this.#vectors.get(chunk[0]) ?? []) }));
    for (const [rank, { chunk }] of ranked.sort((a, b) => b.closeness - a.closeness).entries()) {
      const perToken = CLOSEST_WORTH * Math.max(0, 1 - (2 * rank) / ranked.length) ** 2;
      for (const { index, tokens } of chunk) worth.blocks[index] += perToken * tokens;
    }
    return worth;
  }
}
