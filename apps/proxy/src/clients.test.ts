import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { toolOutput } from "./testing/conversation.js";
import { setup } from "./testing/setup.js";
import { sendJson, signatureFor } from "./testing/upstream.js";

const ROUNDS = 12;
const TASK = "Find out why the nightly job fails.";
const parameters = { type: "object", properties: { part: { type: "number" } } };
const run = ({ part }) => toolOutput(part, 60);
const openai = (url) => new OpenAI({ baseURL: `${url}/v1`, apiKey: "test-key", maxRetries: 0 });

// Each runs a tool loop with an official client, as its documentation shows, and returns the model's last words.
const LOOPS = {
  async "openai, Chat Completions"(url, stream, signal?) {
    const { completions } = openai(url).chat;
    const messages = [{ role: "user", content: TASK }];
    const request = {
      model: "gpt-4o",
      messages,
      tools: [{ type: "function", function: { name: "read", parameters } }],
    };
    for (;;) {
      const { message } = (
        await (stream
          ? completions.stream(request, { signal }).finalChatCompletion()
          : completions.create(request, { signal }))
      ).choices[0];
      if (!message.tool_calls?.length) return message.content;
      const [{ id, function: call }] = message.tool_calls;
      messages.push(message, { role: "tool", tool_call_id: id, content: run(JSON.parse(call.arguments)) });
    }
  },
  async "openai, Responses"(url, stream, signal?) {
    const { responses } = openai(url);
    const input = [{ role: "user", content: TASK }];
    const request = { model: "gpt-4o", input, tools: [{ type: "function", name: "read", parameters }] };
    for (;;) {
      const [item] = (
        await (stream ? responses.stream(request, { signal }).finalResponse() : responses.create(request, { signal }))
      ).output;
      if (item.type === "message") return item.content[0].text;
      input.push(item, {
        type: "function_call_output",
        call_id: item.call_id,
        output: run(JSON.parse(item.arguments)),
      });
    }
  },
  async "@anthropic-ai/sdk"(url, stream, signal?) {
    const client = new Anthropic({ baseURL: url, apiKey: "test-key", maxRetries: 0 }).messages;
    const messages = [{ role: "user", content: TASK }];
    const request = {
      model: "claude-opus-5-5",
      max_tokens: 1_000,
      cache_control: { type: "ephemeral" },
      thinking: { type: "adaptive" },
      messages,
      tools: [{ name: "read", input_schema: parameters }],
    };
    for (;;) {
      const { content } = await (stream
        ? client.stream(request, { signal }).finalMessage()
        : client.create(request, { signal }));
      const block = content.at(-1);
      if (block.type === "text") return block.text;
      const result = { type: "tool_result", tool_use_id: block.id, content: run(block.input) };
      messages.push({ role: "assistant", content }, { role: "user", content: [result] });
    }
  },
  async "@google/genai"(url, stream, abortSignal?) {
    const { models } = new GoogleGenAI({ apiKey: "test-key", httpOptions: { baseUrl: url } });
    const contents = [{ role: "user", parts: [{ text: TASK }] }];
    const tools = [{ functionDeclarations: [{ name: "read", parametersJsonSchema: parameters }] }];
    const request = { model: "gemini-3-pro-preview", contents, config: { tools, abortSignal } };
    for (;;) {
      let reply = stream ? undefined : await models.generateContent(request);
      if (stream) for await (const chunk of await models.generateContentStream(request)) reply = chunk;
      const [call] = reply.functionCalls ?? [];
      if (!call) return reply.text;
      const functionResponse = { name: call.name, response: { output: run(call.args) } };
      contents.push(reply.candidates[0].content, { role: "user", parts: [{ functionResponse }] });
    }
  },
};

const turn = ({ api, text }, step) => ({
  ...(step < ROUNDS ? { call: { name: "read", input: { part: step } } } : { text: "The disk was full." }),
  signature: api === "anthropic" ? signatureFor(JSON.parse(text).messages) : undefined,
});

const failureOf = (loop: Promise<unknown>) =>
  loop.then(
    () => expect.unreachable("the loop should have failed"),
    (error) => ({
      kind: error.constructor.name,
      status: error.status,
      message: error.message,
      retryAfter: error.headers?.get("retry-after"),
    }),
  );

describe.each(Object.entries(LOOPS))("%s", (_name, loop) => {
  test.each([false, true])("completes a compressed tool loop, streamed: %s", async (stream) => {
    const { proxy, upstream, counts } = await setup({ turn }, { session: { maxTokens: 8_000 } });
    expect(await loop(proxy.url, stream)).toBe("The disk was full.");
    expect(upstream.rejections).toEqual([]);
    expect(upstream.seen.at(-1).text).toContain(JSON.stringify(run({ part: ROUNDS - 1 })));
    expect(upstream.seen.at(-1).text).not.toContain(JSON.stringify(run({ part: 0 })));
    const counted = await counts();
    expect(counted).toMatchObject({ requests: ROUNDS + 1, "usage.output": 5 * (ROUNDS + 1) });
    expect(counted.compactions).toBeGreaterThan(0);
    expect(Object.keys(counted).filter((name) => /^(passthrough|retry)/.test(name))).toEqual([]);
  });

  test("meets errors, 429s, broken replies and aborts as it does without the proxy", async () => {
    let intercept = (_seen, _response): unknown => false;
    const { proxy, upstream } = await setup({ intercept: (seen, response) => intercept(seen, response) });
    const sameBothWays = async (start) => {
      const direct = await failureOf(start(upstream.url));
      const before = upstream.seen.length;
      expect(await failureOf(start(proxy.url))).toEqual(direct);
      expect(upstream.seen.length).toBe(before + 1);
    };

    for (const stream of [false, true]) {
      for (const code of [400, 401, 429, 500]) {
        intercept = (_seen, response) =>
          sendJson(response, code, { error: { code, message: "No." } }, { "retry-after": "7" });
        await sameBothWays((url) => loop(url, stream));
      }

      intercept = (_seen, response) => response.writeHead(200).write("\n", () => response.destroy()) || true;
      await sameBothWays((url) => loop(url, stream));

      await sameBothWays(async (url) => {
        const controller = new AbortController();
        const cancelled = new Promise((resolve) => {
          intercept = (_seen, response) => {
            controller.abort();
            return response.once("close", resolve);
          };
        });
        return loop(url, stream, controller.signal).finally(() => cancelled);
      });
    }
  });
});
