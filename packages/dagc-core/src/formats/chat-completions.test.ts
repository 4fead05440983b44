import { expect, test } from "vitest";
import { compress, readPayload } from "../index.js";
import { edited, outline } from "./testing/histories.js";

const task = { role: "user", content: "task" };
const tool_calls = [{ id: "a", type: "function", function: { name: "look", arguments: "{ not json" } }];

test("a mark takes the place of null content, and unknown fields stay", () => {
  const message = { role: "assistant", content: null, tool_calls, reasoning_content: "hm", future: 1 };
  expect(edited([task, message], { 1: { mark: "[m]" } })[1]).toEqual({ ...message, content: "[m]" });
});

test("a gateway's signed thinking can be dropped", () => {
  const message = { role: "assistant", content: null, tool_calls };
  const thinking = { reasoning_content: "hm", thinking_blocks: [{ type: "thinking", thinking: "hm", signature: "s" }] };
  const request = { model: "anthropic/claude-opus-5-5", messages: [task, { ...message, ...thinking }] };
  expect(readPayload(request)).toMatchObject({ format: "openai-chat", reasoningBoundToPrefix: true });
  expect(edited(request, { 1: { parts: { 0: null } } }).messages[1]).toEqual(message);
});

test("a legacy function call pairs with its result", () => {
  const messages = [
    task,
    { role: "assistant", content: null, function_call: tool_calls[0].function },
    { role: "function", name: "look", content: "x" },
  ];
  const [, call, result] = readPayload(messages).messages;
  expect(result).toMatchObject({ role: "tool", callId: call.parts[0].id, name: "look" });
});

test("calls are seen whatever other format's blocks stand beside them", () => {
  for (const type of ["output_text", "thinking", "reasoning"]) {
    expect(outline([task, { role: "assistant", content: [{ type, text: "hm" }], tool_calls }])[1]).toMatch(/call$/);
  }
});

test("calls in camel case, as Mistral's and Cohere's SDKs have them, go only with their results", () => {
  const rounds = ["a", "b", "c", "d"].flatMap((id) => [
    { role: "assistant", content: "Let me look. ".repeat(30), toolCalls: [{ ...tool_calls[0], id }] },
    { role: "tool", toolCallId: id, content: `${id} is idle and has nothing to report. `.repeat(10) },
  ]);
  expect(outline([task, ...rounds.slice(0, 2)])).toEqual(["user text", "assistant text call", "tool text"]);
  for (let maxTokens = 250; maxTokens < 800; maxTokens += 50) {
    const { messages } = compress([task, ...rounds], { maxTokens });
    const called = messages.flatMap(({ toolCalls = [] }) => toolCalls.map(({ id }) => id));
    expect(messages.flatMap(({ toolCallId }) => toolCallId ?? [])).toEqual(called);
  }
});

test("Ollama's thinking is read", () => {
  expect(outline([task, { role: "assistant", content: "", thinking: "hm" }])[1]).toBe("assistant reasoning");
});
