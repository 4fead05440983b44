import { check, checkOptions, type Embedder, EXPECT } from "@dagc/types";
import { batchedEmbedder } from "./batched.js";

const MAX_TEXTS = 96;

/** The part of `cohere-ai`'s `CohereClientV2` that is used. */
interface CohereClient {
  embed(request: {
    model: string;
    texts: string[];
    inputType: "clustering";
    embeddingTypes: "float"[];
  }): PromiseLike<{ embeddings: { float?: number[][] } }>;
}

/** Embeds through your `CohereClientV2`, with its key and retries. */
export function cohereEmbedder(client: CohereClient, options: { model?: string } = {}): Embedder {
  check("the client", client, EXPECT.having("embed", "a CohereClientV2"));
  const { model = "embed-v4.0" } = checkOptions(options, { model: EXPECT.name });
  return batchedEmbedder(MAX_TEXTS, async (texts) => {
    // Texts are compared with each other, so neither side is a query or a document.
    const { embeddings } = await client.embed({ model, texts, inputType: "clustering", embeddingTypes: ["float"] });
    return embeddings.float;
  });
}
