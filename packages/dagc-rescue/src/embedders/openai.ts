import { check, checkOptions, type Embedder, EXPECT } from "@dagc/types";
import { batchedEmbedder } from "./batched.js";

const MAX_TEXTS = 2048;

/** The part of an `openai` client that is used. */
interface OpenAIClient {
  embeddings: {
    create(request: {
      model: string;
      input: string[];
      encoding_format: "float";
    }): PromiseLike<{ data: { index: number; embedding: number[] }[] }>;
  };
}

/** Embeds through your `openai` client, with its key, base URL and retries. */
export function openAIEmbedder(client: OpenAIClient, options: { model?: string } = {}): Embedder {
  check("the client", client, [(given) => "embeddings" in Object(given), "an openai client, such as new OpenAI()"]);
  const { model = "text-embedding-3-small" } = checkOptions(options, { model: EXPECT.name });
  return batchedEmbedder(MAX_TEXTS, async (input) => {
    // Left to itself the client asks for base64, which some compatible servers do not send.
    const { data } = await client.embeddings.create({ model, input, encoding_format: "float" });
    return data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
  });
}
