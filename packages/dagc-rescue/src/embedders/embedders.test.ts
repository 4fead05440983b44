import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { CohereClientV2 } from "cohere-ai";
import OpenAI from "openai";
import { afterAll, describe, expect, test } from "vitest";
import { cohereEmbedder } from "./cohere.js";
import { hashingEmbedder } from "./hashing.js";
import { openAIEmbedder } from "./openai.js";
import { transformersEmbedder } from "./transformers.js";

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const vectorOf = (text) => [Number.parseInt(text, 10) || 0, 1];

// Each provider's documented limits, taking a byte for a token.
const server = createServer(async (request, response) => {
  const body = await json(request);
  const isCohere = request.url === "/v2/embed";
  const texts = isCohere ? body.texts : body.input;
  const isValid =
    texts.length <= (isCohere ? 96 : 2048) &&
    texts.every((text) => text !== "" && text.isWellFormed() && Buffer.byteLength(text) <= 8192) &&
    Buffer.byteLength(texts.join("")) <= 300_000 &&
    (!isCohere || body.input_type !== undefined);
  const vectors = body.model === "broken" ? [] : texts.map(vectorOf);
  const answer = isCohere
    ? { id: "1", embeddings: { float: vectors } }
    : { data: vectors.map((embedding, index) => ({ index, embedding })).reverse() };
  response.writeHead(isValid ? 200 : 400, { "content-type": "application/json" }).end(JSON.stringify(answer));
}).listen(0, "127.0.0.1");
await once(server, "listening");
const url = `http://127.0.0.1:${server.address().port}`;
afterAll(() => server.close());

describe.each([
  ["OpenAI", (options) => openAIEmbedder(new OpenAI({ apiKey: "test", baseURL: url }), options)],
  ["Cohere", (options) => cohereEmbedder(new CohereClientV2({ token: "test", environment: url }), options)],
])("%s", (_, make) => {
  test("any texts get their vectors in order, within the provider's limits", async () => {
    const numbered = Array.from({ length: 2200 }, (_, at) => `${at} ${at < 50 ? "😀".repeat(5000) : "short"}`);
    const texts = ["", "7 \ud800", ...numbered, "99 short"];
    expect(await make().embed(texts)).toEqual(texts.map(vectorOf));
    expect(await make().embed([])).toEqual([]);
  });

  test("a short answer is an error", async () => {
    await expect(make({ model: "broken" }).embed(["a"])).rejects.toMatchObject({ code: "EMBEDDING_FAILED" });
  });
});

test("a transformers.js pipeline is asked for one pooled vector a text", async () => {
  const asked = [];
  const extractor = async (texts, options) => {
    asked.push(options);
    return { tolist: () => texts.map(vectorOf) };
  };
  const texts = Array.from({ length: 20 }, (_, at) => String(at));
  expect(await transformersEmbedder(extractor).embed(texts)).toEqual(texts.map(vectorOf));
  expect(asked).toEqual(Array(2).fill({ pooling: "mean", normalize: true }));
});

test.each([
  ["deploy the payment service", "PaymentService deployment failed", "the weather is mild in the spring"],
  ["预订北京的酒店", "北京酒店已预订", "明天会下雨"],
  ["서울 호텔 예약", "호텔 예약 취소", "내일 비가 온다"],
])("hashing puts %j near the text that shares its words", async (...texts) => {
  const [query, near, far, empty] = await hashingEmbedder().embed([...texts, ""]);
  expect(dot(query, query)).toBeCloseTo(1);
  expect(dot(query, near)).toBeGreaterThan(dot(query, far) + 0.3);
  expect(dot(empty, empty)).toBe(0);
});
