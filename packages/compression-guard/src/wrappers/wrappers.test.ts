import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { ChatOpenAI } from "@langchain/openai";
import * as ai6 from "ai";
import * as ai7 from "ai-7";
import { createAgent, summarizationMiddleware } from "langchain";
import OpenAI from "openai";
import { describe, expect, test, vi } from "vitest";
import { CompressionGuard, guardClient } from "../index.js";
import { RULE, summaryOf, trip, user } from "../testing/conversation.js";
import { guardMiddleware as forAiSdk } from "./ai-sdk.js";
import { guardMiddleware as forLangChain } from "./langchain.js";

/** The real SDKs, with only the provider's reply scripted. */
function provider(text = "Fine.") {
  const sent = [];
  const fetch = async (_, init) => {
    sent.push(JSON.parse(init.body));
    const choices = [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: text } }];
    return Response.json({ id: `r${sent.length}`, choices, content: [{ type: "text", text }], output: [] });
  };
  return { sent, options: { apiKey: "none", baseURL: "http://127.0.0.1", fetch } };
}

const viaClient = (Client, call) => (connection, options) => {
  const client = guardClient(new Client(connection), options);
  return { guard: client.guard, send: (messages) => call(client, messages) };
};
const viaAiSdk = (ai) => (connection, options) => {
  const middleware = forAiSdk(options);
  const model = ai.wrapLanguageModel({ model: createOpenAI(connection).chat("m"), middleware });
  return { guard: middleware.guard, send: (messages) => ai.generateText({ model, messages }) };
};
const chatModel = ({ apiKey, ...configuration }) => new ChatOpenAI({ model: "m", apiKey, configuration });

describe.each([
  ["chat completions", viaClient(OpenAI, (c, messages) => c.chat.completions.create({ model: "m", messages }))],
  ["responses", viaClient(OpenAI, (c, input) => c.responses.create({ model: "m", input }))],
  ["anthropic", viaClient(Anthropic, (c, messages) => c.messages.create({ model: "m", max_tokens: 9, messages }))],
  ["ai 6", viaAiSdk(ai6)],
  ["ai 7", viaAiSdk(ai7)],
  [
    "langchain",
    (connection, options) => {
      const middleware = forLangChain(options);
      const agent = createAgent({ model: chatModel(connection), middleware: [middleware] });
      return { guard: middleware.guard, send: (messages) => agent.invoke({ messages }) };
    },
  ],
])("%s", (_, wrap) => {
  test.each([undefined, "trip", () => "trip"])(
    "with the id %s, a lossy summary is sent as it is and reported",
    async (conversationId) => {
      const { sent, options } = provider();
      const onDrift = vi.fn();
      const { guard, send } = wrap(options, { onDrift, conversationId });
      await send(trip());
      await send([user(summaryOf(""))]);
      await guard.flush();
      expect(sent[1].messages ?? sent[1].input).toEqual([user(summaryOf(""))]);
      expect(onDrift.mock.calls).toMatchObject([[{ findings: [{ original: RULE }] }]]);
    },
  );

  test("an audit that never ends, or an id that throws, does not hold up the call", async () => {
    const { sent, options } = provider();
    const stuck = wrap(options, { embedder: { embed: () => new Promise(() => {}) } });
    await stuck.send(trip());
    await stuck.send([user(summaryOf(""))]);
    const onError = vi.fn();
    await wrap(options, { conversationId: () => JSON.parse("{"), onError }).send(trip());
    expect([sent.length, onError.mock.calls.length]).toEqual([3, 1]);
  });
});

test("counting tokens is not a request of the conversation, and a guard can be shared", async () => {
  const onDrift = vi.fn();
  const guard = new CompressionGuard({ onDrift });
  const client = guardClient(new Anthropic(provider().options), { guard, conversationId: "trip" });
  await client.messages.create({ model: "m", max_tokens: 9, messages: trip() });
  await client.messages.countTokens({ model: "m", messages: [user(summaryOf(""))] });
  await guard.flush();
  expect(client.guard).toBe(guard);
  expect(onDrift).not.toHaveBeenCalled();
});

test("an AI SDK call that continues a stored response is not taken for a loss", async () => {
  const onDrift = vi.fn();
  const middleware = forAiSdk({ onDrift, conversationId: "trip" });
  const model = ai6.wrapLanguageModel({ model: createOpenAI(provider().options).chat("m"), middleware });
  await ai6.generateText({ model, messages: trip() });
  await ai6.generateText({ model, prompt: "And then?", providerOptions: { openai: { previousResponseId: "r1" } } });
  await middleware.guard.flush();
  expect(onDrift).not.toHaveBeenCalled();
});

test("an option that would do nothing is refused, and an id that is no id is reported", async () => {
  const client = new OpenAI(provider().options);
  expect(() => guardClient(client, { onDrifted() {} })).toThrow('unknown option "onDrifted"');
  expect(() => guardClient(client, { guard: new CompressionGuard(), onDrift() {} })).toThrow("onDrift has no effect");
  const onError = vi.fn();
  const guarded = guardClient(client, { conversationId: async () => "trip", onError });
  await guarded.chat.completions.create({ model: "m", messages: trip() });
  expect(onError.mock.calls).toMatchObject([[{ message: expect.stringContaining("not a promise") }]]);
});

test("LangChain's own summariser is caught dropping a rule", async () => {
  const onDrift = vi.fn();
  const middleware = forLangChain({ onDrift });
  const summariser = summarizationMiddleware({
    model: chatModel(provider("A weekend in Lisbon is being planned.").options),
    trigger: { messages: 6 },
    keep: { messages: 2 },
  });
  const agent = createAgent({ model: chatModel(provider().options), middleware: [summariser, middleware] });
  const config = { configurable: { thread_id: "t1" } };
  const { messages } = await agent.invoke({ messages: trip() }, config);
  await agent.invoke({ messages: [...messages, user("And on Saturday?")] }, config);
  await middleware.guard.flush();
  expect(onDrift).toHaveBeenCalledOnce();
  expect(onDrift.mock.calls[0][0].conversationId).toBe("t1");
  expect(onDrift.mock.calls[0][0].findings[0].original).toBe(RULE);
});
