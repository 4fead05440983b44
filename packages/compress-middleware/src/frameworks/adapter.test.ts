import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { createSession, MemoryStore } from "@dagc/rescue";
import { Agent, OpenAIResponsesModel, Runner, setTracingDisabled, withTrace } from "@openai/agents";
import { trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { generateText, wrapLanguageModel } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import OpenAI from "openai";
import { expect, onTestFinished, test, vi } from "vitest";
import { CompressMiddleware, MessageCompressor, TokenBudget } from "../index.js";
import { REPORT } from "../testing/report.js";
import { compressionMiddleware } from "./ai-sdk.js";
import * as forAgents from "./openai-agents.js";
import { withCompression } from "./sdk-client.js";
import { scriptedModel, stock, TASK } from "./testing/scripted-model.js";

setTracingDisabled(true);

const chatOf = (warehouses) => ({
  model: "gpt-5",
  messages: [
    { role: "user", content: TASK },
    ...warehouses.flatMap((warehouse, n) => [
      {
        role: "assistant",
        tool_calls: [{ id: `c${n}`, type: "function", function: { name: "stock", arguments: "{}" } }],
      },
      { role: "tool", tool_call_id: `c${n}`, content: stock({ warehouse }) },
    ]),
  ],
});

const claudeOf = (...reasoning) => ({
  model: "claude",
  max_tokens: 100,
  messages: [
    { role: "user", content: TASK },
    { role: "assistant", content: [...reasoning, { type: "tool_use", id: "c", name: "stock", input: {} }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "c", content: stock({ warehouse: 1 }) }] },
  ],
});

function setUp(Client, options) {
  const model = scriptedModel();
  return { model, client: withCompression(new Client(model.connection), options) };
}

test("one client serves many users at once, and sends each what a client of their own would", async () => {
  const users = Array.from({ length: 8 }, (_, user) => [1, 10 + user, 20 + user, 30 + user]);
  const converse = async ({ client }, warehouses, user) => {
    for (let n = 1; n <= 4; n++)
      await client.chat.completions.create({ ...chatOf(warehouses.slice(0, n)), user: `${user}` });
  };
  const shared = setUp(OpenAI, { maxTokens: 1500 });
  await Promise.all(users.map((warehouses, user) => converse(shared, warehouses, user)));
  for (const [user, warehouses] of users.entries()) {
    const own = setUp(OpenAI, { maxTokens: 1500 });
    await converse(own, warehouses, user);
    expect(shared.model.requests.filter((body) => body.user === `${user}`)).toEqual(own.model.requests);
  }
});

test("when compression fails the original is sent, with one warning", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { client, model } = setUp(OpenAI, { maxTokens: 5 });
  for (const _ of [1, 2]) await client.chat.completions.create(chatOf([1]));
  expect(model.requests).toEqual([chatOf([1]), chatOf([1])]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("maxTokens is 5")]]);
});

test("a store that fails is reported, and the compressed request goes out", async () => {
  const onError = vi.fn();
  const { client, model } = setUp(OpenAI, { maxTokens: 1000, store: new MemoryStore({ maxBytes: 1 }), onError });
  await client.chat.completions.create(chatOf([1, 2, 3, 4]));
  expect(onError.mock.calls).toMatchObject([[{ code: "STORE_FULL" }]]);
  expect(JSON.stringify(model.requests)).toContain("[cut");
});

test("an onError that throws fails the call, and nothing is sent", async () => {
  const onError = (error) => {
    throw error;
  };
  const { client, model } = setUp(OpenAI, { maxTokens: 5, onError });
  await expect(client.chat.completions.create(chatOf([1]))).rejects.toMatchObject({ code: "BUDGET_TOO_SMALL" });
  expect(model.requests).toEqual([]);
});

test("the Agents SDK's session is told the model, whose window it keeps to", async () => {
  const session = createSession();
  const compressAny = vi.spyOn(session, "compressAny");
  const model = new OpenAIResponsesModel(new OpenAI(scriptedModel().connection), "gpt-4o");
  const provider = forAgents.withCompression({ getModel: () => model }, { session });
  const request = { input: TASK, modelSettings: {}, tools: [], handoffs: [], outputType: "text", tracing: false };
  for (const wrapped of [forAgents.withCompression(model, { session }), await provider.getModel("gpt-5")]) {
    await withTrace("test", () => wrapped.getResponse(request));
  }
  expect(compressAny.mock.calls.map(([payload]) => payload.model)).toEqual(["gpt-4o", "gpt-5"]);
});

test("a chat stream's usage chunk reaches only a caller who asked for it", async () => {
  const budget = new TokenBudget();
  const { client, model } = setUp(OpenAI, { budget });
  const choicesOf = async (extra) => {
    const counts = [];
    const stream = await client.chat.completions.create({ ...chatOf([1]), stream: true, ...extra });
    for await (const chunk of stream) counts.push(chunk.choices.length);
    return counts;
  };
  expect(await choicesOf({})).toEqual([1, 1]);
  expect(await choicesOf({ stream_options: { include_usage: true } })).toEqual([1, 1, 0]);
  expect(budget.totalUsed).toBe(model.tokens);
});

test("a stream without usage is charged by our own count", async () => {
  const budget = new TokenBudget();
  const { client, model } = setUp(OpenAI, { budget });
  const request = { ...chatOf([1]), stream: true, stream_options: { include_usage: false } };
  for await (const _ of await client.chat.completions.create(request)) break;
  expect(Math.abs(budget.totalUsed / model.tokens - 1)).toBeLessThan(0.2);
});

test("cancelling an AI SDK stream cancels the provider's, and is charged", async () => {
  const budget = new TokenBudget();
  const cancel = vi.fn();
  const stream = new ReadableStream({ pull: (it) => it.enqueue({ type: "text-delta", id: "1", delta: "Hi" }), cancel });
  const middleware = compressionMiddleware({ budget });
  const model = wrapLanguageModel({ model: new MockLanguageModelV3({ doStream: { stream } }), middleware });
  for await (const _ of (await model.doStream({ prompt: [{ role: "user", content: [{ type: "text", text: TASK }] }] }))
    .stream)
    break;
  await vi.waitFor(() => expect(budget.totalUsed).toBeGreaterThan(10));
  expect(cancel).toHaveBeenCalledOnce();
});

test("a reply that overdraws a strict budget rides on the error", async () => {
  const { client } = setUp(Anthropic, { budget: new TokenBudget({ perAgentLimit: 10, strict: true }) });
  await expect(client.messages.create(claudeOf())).rejects.toMatchObject({
    code: "BUDGET_EXCEEDED",
    output: { type: "message" },
  });
});

test("counting tokens counts what would be sent, and costs nothing", async () => {
  const budget = new TokenBudget();
  const { client, model } = setUp(Anthropic, { budget });
  await client.messages.countTokens(claudeOf());
  expect(budget.totalUsed).toBe(0);
  await client.messages.create(claudeOf());
  expect(model.requests[0].messages).toEqual(model.requests[1].messages);
  expect(model.requests[0].messages).not.toEqual(claudeOf().messages);
});

test("stale thinking is dropped and the request sent again", async () => {
  const { client, model } = setUp(Anthropic);
  const reply = await client.messages
    .stream(claudeOf({ type: "thinking", thinking: "Hm.", signature: "stale" }))
    .finalMessage();
  expect(reply.stop_reason).toBe("tool_use");
  expect(model.requests.map(({ messages }) => messages[1].content[0].type)).toEqual(["thinking", "tool_use"]);
});

test("a request is a span under the caller's, around the session's own", async () => {
  const exporter = new InMemorySpanExporter();
  new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
  onTestFinished(() => trace.disable());
  await trace.getTracer("test").startActiveSpan("caller", async (span) => {
    await setUp(OpenAI, { agent: "clerk", budget: new TokenBudget() }).client.chat.completions.create(chatOf([1]));
    await setUp(OpenAI, { maxTokens: 5, onError() {} }).client.chat.completions.create(chatOf([1]));
    span.end();
  });
  const spans = exporter.getFinishedSpans();
  const parentOf = (span) => spans.find((it) => it.spanContext().spanId === span.parentSpanContext?.spanId)?.name;
  expect(Object.fromEntries(spans.map((span) => [span.name, parentOf(span)]))).toMatchObject({
    "dagc.compress": "dagc.compress_request",
    "dagc.compress_request": "caller",
    "dagc.budget": "caller",
  });
  expect(spans.filter(({ name }) => name === "dagc.compress_request")).toMatchObject([
    { events: [{ name: "compression", attributes: { "gen_ai.agent.name": "clerk" } }] },
    { attributes: { "error.type": "BUDGET_TOO_SMALL" } },
  ]);
});

test("a session's options beside a session are refused, not ignored", () => {
  expect(() => compressionMiddleware({ session: createSession(), lossless: true })).toThrow("lossless has no effect");
});

test("the frameworks' own results can be compressed, and keep working", async () => {
  const { compressed } = new MessageCompressor().compress(REPORT);
  const content = [{ type: "output_text", text: REPORT, annotations: [] }];
  const output = [{ type: "message", id: "m", role: "assistant", status: "completed", content }];
  const fetch = async () =>
    Response.json({ id: "r", created_at: 1, object: "response", output, usage: { input_tokens: 3, output_tokens: 4 } });
  const connection = { ...scriptedModel().connection, fetch };
  const middleware = new CompressMiddleware();

  const generated = await middleware.wrap(generateText)({ model: createOpenAI(connection)("gpt-5"), prompt: "Hi" });
  expect([generated.text, generated.content[0].text, generated.usage.outputTokens]).toEqual([
    compressed,
    compressed,
    4,
  ]);

  const agent = new Agent({ name: "a", model: new OpenAIResponsesModel(new OpenAI(connection), "gpt-5") });
  const result = await middleware.wrap(new Runner({ tracingDisabled: true })).run(agent, "Hi");
  expect([result.finalOutput, result.lastAgent.name, result.history.length]).toEqual([compressed, "a", 2]);
});
