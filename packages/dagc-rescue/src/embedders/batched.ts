import { DagcError, type Embedder } from "@dagc/types";

/** No token is shorter than a byte, so this fits OpenAI's 8,192 tokens. The other models read no more than that. */
const MAX_TEXT_BYTES = 8000;
/** Likewise for OpenAI's 300,000 tokens a request. */
const MAX_BATCH_BYTES = 290_000;

type EmbedBatch = (texts: string[]) => Promise<readonly ArrayLike<number>[] | undefined>;

function batchesOf(texts: Iterable<string>, maxTexts: number): string[][] {
  const batches: string[][] = [];
  let bytes = Infinity;
  for (const text of texts) {
    const size = Buffer.byteLength(text);
    bytes += size;
    if (bytes > MAX_BATCH_BYTES || batches[batches.length - 1].length === maxTexts) {
      batches.push([]);
      bytes = size;
    }
    batches[batches.length - 1].push(text);
  }
  return batches;
}

/** An embedder that takes any texts, over a model that limits their number and length and refuses empty ones. */
export function batchedEmbedder(maxTexts: number, embedBatch: EmbedBatch): Embedder {
  const encoder = new TextEncoder();
  const room = new Uint8Array(MAX_TEXT_BYTES);
  return {
    async embed(texts) {
      const inputs = texts.map((text) => text.slice(0, encoder.encodeInto(text, room).read).toWellFormed() || " ");
      const vectors = new Map<string, ArrayLike<number>>();
      for (const batch of batchesOf(new Set(inputs), maxTexts)) {
        const answer = await embedBatch(batch);
        if (answer?.length !== batch.length) {
          throw new DagcError(
            "EMBEDDING_FAILED",
            `The model gave ${answer?.length ?? 0} vectors for ${batch.length} texts.`,
          );
        }
        for (const [at, text] of batch.entries()) vectors.set(text, answer[at]);
      }
      return inputs.map((text) => vectors.get(text) as ArrayLike<number>);
    },
  };
}
