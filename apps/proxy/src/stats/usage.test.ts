import { brotliCompressSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { watchUsage } from "./usage.js";

const events = (...list) => list.map((event) => `event: e\r\ndata: ${JSON.stringify(event)}\r\n\r\n`).join("");
const chat = { prompt_tokens: 100, completion_tokens: 7, prompt_tokens_details: { cached_tokens: 60 } };
const responses = { input_tokens: 100, output_tokens: 7, input_tokens_details: { cached_tokens: 60 } };
const gemini = { promptTokenCount: 100, cachedContentTokenCount: 60, candidatesTokenCount: 3, thoughtsTokenCount: 4 };
const anthropic = { input_tokens: 40, cache_read_input_tokens: 60, output_tokens: 1 };

async function usageOf(body, encoding?) {
  const watcher = watchUsage({ "content-encoding": encoding });
  for (let at = 0; at < body.length; at += 7) watcher.write(body.subarray(at, at + 7));
  return watcher.end();
}

test.each([
  ["Chat Completions", JSON.stringify({ usage: chat }, null, 2)],
  ["Chat Completions, streamed", `${events({ usage: null, text: "é" }, { usage: chat })}data: [DONE]\n\n`],
  ["Responses, streamed", events({ response: { usage: null } }, { response: { usage: responses } })],
  [
    "Anthropic, streamed",
    events({ message: { usage: anthropic } }, { usage: { input_tokens: null, output_tokens: 7 } }),
  ],
  ["Gemini, streamed", events({ usageMetadata: { promptTokenCount: 100 } }, { usageMetadata: gemini })],
  ["Gemini, as an array", JSON.stringify([{}, { usageMetadata: gemini }], null, 1)],
])("%s gives the same usage in any encoding and any pieces", async (_name, text) => {
  const expected = { input: 100, cacheRead: 60, cacheWrite: 0, cacheWriteHour: 0, output: 7 };
  expect(await usageOf(Buffer.from(text))).toEqual(expected);
  expect(await usageOf(gzipSync(text), "gzip")).toEqual(expected);
  expect(await usageOf(brotliCompressSync(text), "br")).toEqual(expected);
});

test("writes to the one-hour cache are told apart", async () => {
  const usage = { input_tokens: 5, cache_creation_input_tokens: 95, cache_creation: { ephemeral_1h_input_tokens: 90 } };
  expect(await usageOf(Buffer.from(JSON.stringify({ usage })))).toMatchObject({
    input: 100,
    cacheWrite: 95,
    cacheWriteHour: 90,
  });
});

test("a reply that only talks of usage, or cannot be decoded, has none", async () => {
  expect(await usageOf(Buffer.from(events({ text: JSON.stringify({ usage: chat }) })))).toBeUndefined();
  expect(await usageOf(Buffer.from("not gzip at all"), "gzip")).toBeUndefined();
});
