import Anthropic from "@anthropic-ai/sdk";
import OpenAI, { AzureOpenAI } from "openai";
import { Stream } from "openai/streaming";
import { expect, test } from "vitest";
import { interceptClient } from "./index.js";

const messages = Object.freeze([{ role: "user", content: "Hi" }]);
const chat = { model: "m", messages };
const claude = { ...chat, max_tokens: 10 };
const text = '{"ok":true}';
const completion = { choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: text } }] };
const chunks = [
  { id: "c", choices: [{ index: 0, delta: { role: "assistant", content: text } }] },
  { id: "c", choices: [{ index: 0, delta: {}, finish_reason: "stop" }] },
];
const message = { type: "message", role: "assistant", content: [{ type: "text", text }], usage: { input_tokens: 3 } };
const events = [
  { type: "message_start", message: { ...message, content: [] } },
  { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
  { type: "content_block_delta", index: 0, delta: { type: "text_delta", text } },
  { type: "content_block_stop", index: 0 },
  { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 2 } },
  { type: "message_stop" },
];
const response = { object: "response", output: [{ type: "message", content: [{ type: "output_text", text }] }] };

function setUp(Client, options = {}, failures = 0) {
  const sent = [];
  const seen = { requests: [], replies: [], ends: 0 };
  const fetch = async (url, init) => {
    const body = JSON.parse(init.body);
    sent.push({ url: String(url), ...body });
    if (sent.length <= failures) return new Response("{}", { status: 500, headers: { "retry-after-ms": "1" } });
    const headers = { "x-request-id": "req_1", "request-id": "req_1" };
    const [whole, parts] =
      Client === Anthropic ? [message, events] : [String(url).includes("/responses") ? response : completion, chunks];
    if (!body.stream) return Response.json(whole, { headers });
    const lines = parts.map((part) => `${part.type ? `event: ${part.type}\n` : ""}data: ${JSON.stringify(part)}\n\n`);
    return new Response(lines.join(""), { headers });
  };
  const client = new Client({ apiKey: "none", baseURL: "http://127.0.0.1", fetch, ...options });
  const view = interceptClient(client, async (request) => {
    seen.requests.push(request);
    return {
      body: { ...request.body, touched: true },
      onReply: (reply) => seen.replies.push(reply),
      onEnd: () => seen.ends++,
    };
  });
  return { client, view, sent, seen };
}

const format = { type: "json_schema", json_schema: { name: "ok", schema: {} } };

test.each([
  ["create", OpenAI, async (c) => (await c.chat.completions.create(chat)).choices[0].message.content],
  ["stream", OpenAI, (c) => c.chat.completions.stream(chat).finalContent()],
  ["runTools", OpenAI, (c) => c.chat.completions.runTools({ ...chat, tools: [] }).finalContent()],
  [
    "parse",
    OpenAI,
    async (c) =>
      JSON.stringify((await c.chat.completions.parse({ ...chat, response_format: format })).choices[0].message.parsed),
  ],
  ["responses", OpenAI, async (c) => (await c.responses.create({ model: "m", input: "Hi" })).output_text],
  ["responses.parse", OpenAI, async (c) => (await c.responses.parse({ model: "m", input: "Hi" })).output_text],
  ["withOptions", OpenAI, (c) => c.withOptions({ timeout: 5000 }).chat.completions.stream(chat).finalContent()],
  ["messages", Anthropic, async (c) => (await c.messages.create(claude)).content[0].text],
  ["messages.stream", Anthropic, (c) => c.messages.stream(claude).finalText()],
  ["messages.parse", Anthropic, async (c) => (await c.messages.parse(claude)).content[0].text],
  ["beta.messages.stream", Anthropic, (c) => c.beta.messages.stream(claude).finalText()],
  ["toolRunner", Anthropic, async (c) => (await c.beta.messages.toolRunner({ ...claude, tools: [] })).content[0].text],
])("%s is intercepted once and gives its usual result", async (_, Client, call) => {
  const { view, sent, seen } = setUp(Client);
  expect(await call(view)).toBe(text);
  expect(sent.map((body) => body.touched)).toEqual([true]);
  expect(seen.ends).toBe(1);
});

test.each([
  [OpenAI, (c) => c.chat.completions.create(chat), completion],
  [Anthropic, (c) => c.messages.create(claude), message],
])("withResponse and asResponse work, and the client itself is left alone", async (Client, call, reply) => {
  const { client, view, sent, seen } = setUp(Client);
  expect(await call(view).withResponse()).toMatchObject({ data: reply, request_id: "req_1" });
  expect(seen.replies).toEqual([reply]);
  expect(await (await call(view).asResponse()).json()).toEqual(reply);
  await call(client);
  expect(sent.map((body) => body.touched)).toEqual([true, true, undefined]);
  expect(view).toBeInstanceOf(Client);
  expect(view.buildURL("/x")).toBe("http://127.0.0.1/x");
});

test("a stream is the SDK's own, and ends once when the caller leaves early", async () => {
  const { view, seen } = setUp(OpenAI);
  const stream = await view.chat.completions.create({ ...chat, stream: true });
  expect(stream).toBeInstanceOf(Stream);
  for await (const _ of stream) break;
  expect(stream.controller.signal.aborted).toBe(true);
  await expect(stream[Symbol.asyncIterator]().next()).rejects.toThrow("consumed");
  expect([seen.replies[0], seen.ends]).toEqual([chunks[0], 1]);
});

test("events are seen whole however the bytes arrive, and a stalled stream can be aborted", async () => {
  const event = { choices: [{ delta: { content: "你好" } }] };
  const bytes = new TextEncoder().encode(`data: ${JSON.stringify(event)}\r\n\r\n`);
  const start = (signal) => (controller) => {
    for (const byte of bytes) controller.enqueue(Uint8Array.of(byte));
    signal.addEventListener("abort", () => controller.error(signal.reason));
  };
  const fetch = async (_, { signal }) => new Response(new ReadableStream({ start: start(signal) }));
  const { view, seen } = setUp(OpenAI, { fetch });
  const stream = await view.chat.completions.create({ ...chat, stream: true });
  for await (const _ of stream) setTimeout(() => stream.controller.abort());
  expect(seen).toMatchObject({ replies: [event], ends: 1 });
});

test("a retry sends the changed body without intercepting again", async () => {
  const { view, sent, seen } = setUp(OpenAI, {}, 1);
  await view.chat.completions.create(chat);
  expect(sent.map((body) => body.touched)).toEqual([true, true]);
  expect(seen.requests).toHaveLength(1);
});

test.each([
  [OpenAI, async (c) => (await c.chat.completions.create(chat).withResponse()).data, completion],
  [Anthropic, (c) => c.messages.create(claude), message],
])("a failed call can be tried once more with another body", async (Client, call, reply) => {
  const retrying = ({ client }) =>
    interceptClient(client, ({ body }) => ({ retryWith: (error) => ({ ...body, after: error.status }) }));
  const once = setUp(Client, { maxRetries: 0 }, 1);
  expect(await call(retrying(once))).toEqual(reply);
  expect(once.sent.map((body) => body.after)).toEqual([undefined, 500]);
  await expect(call(retrying(setUp(Client, { maxRetries: 0 }, 2)))).rejects.toBeInstanceOf(Client.InternalServerError);
});

test("token counting is told apart, and other routes pass by", async () => {
  const { view, seen } = setUp(Anthropic);
  await view.messages.countTokens(chat);
  await view.messages.batches.create({ requests: [] });
  expect(seen.requests).toEqual([{ api: "messages", countOnly: true, body: chat }]);
});

test("views stack, outermost first, and extras stay off the client", async () => {
  const { client, view, seen } = setUp(OpenAI);
  const outer = interceptClient(view, ({ body }) => ({ body: { ...body, model: "outer" } }), { label: "x" });
  await outer.chat.completions.parse(chat);
  expect(seen.requests.map(({ body }) => body.model)).toEqual(["outer"]);
  expect([outer.label, view.label, client.label]).toEqual(["x", undefined, undefined]);
});

test("an Azure client keeps its deployment", async () => {
  const { view, sent } = setUp(AzureOpenAI, { apiVersion: "1", deployment: "d" });
  await view.chat.completions.create(chat);
  expect(sent).toMatchObject([{ url: "http://127.0.0.1/deployments/d/chat/completions?api-version=1", touched: true }]);
});

test("an interceptor's error rejects the call, and nothing is sent", async () => {
  const { client, sent } = setUp(Anthropic);
  const refusing = interceptClient(client, () => Promise.reject(new RangeError("no")));
  await expect(refusing.messages.create(claude)).rejects.toThrow(RangeError);
  expect(sent).toEqual([]);
});

test("anything but a client is refused", () => {
  expect(() => interceptClient({}, () => undefined)).toThrow("expected a client");
});
