import { check, checkOptions, type Embedder, EXPECT } from "@dagc/types";
import { batchedEmbedder } from "./batched.js";

/** A batch is padded to its longest text, so large ones are slower on a CPU. */
const MAX_TEXTS = 16;

type Pooling = "mean" | "cls";

/** A `feature-extraction` pipeline of transformers.js. */
type Extractor = (texts: string[], options: { pooling: Pooling; normalize: true }) => Promise<{ tolist(): unknown[] }>;

/** Embeds on this machine, with a sentence-transformers model that you have loaded. BGE models want `pooling: "cls"`. */
export function transformersEmbedder(extractor: Extractor, options: { pooling?: Pooling } = {}): Embedder {
  check("the pipeline", extractor, [EXPECT.function[0], "what pipeline() resolves to"]);
  const { pooling = "mean" } = checkOptions(options, { pooling: EXPECT.name });
  return batchedEmbedder(MAX_TEXTS, async (texts) => {
    const tensor = await extractor(texts, { pooling, normalize: true });
    return tensor.tolist() as number[][];
  });
}
