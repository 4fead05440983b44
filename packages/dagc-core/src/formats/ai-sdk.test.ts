import { expect, test } from "vitest";
import { edited, outline, png } from "./testing/histories.js";

const task = { role: "user", content: "task" };
const providerOptions = { anthropic: { cacheControl: { type: "ephemeral" } } };
const call = { type: "tool-call", toolCallId: "a", toolName: "look", input: {} };
const answer = (output) => ({
  role: "tool",
  content: [{ type: "tool-result", toolCallId: "a", toolName: "look", output, providerOptions }],
});
const round = (output) => [task, { role: "assistant", content: [call] }, answer(output)];

test.each([
  [
    { type: "json", value: [1, 2] },
    { type: "text", value: "short" },
  ],
  [
    { type: "error-json", value: { code: 1 } },
    { type: "error-text", value: "short" },
  ],
  [
    { type: "content", value: [{ type: "image-data", data: png(1, 1), mediaType: "image/png" }] },
    { type: "content", value: [{ type: "text", text: "short" }] },
  ],
])("a shortened output of type $type keeps a type that fits", (output, shortened) => {
  expect(edited(round(output), { 2: { parts: { 0: "short" } } })).toEqual(round(shortened));
});

test("approvals and tools that the provider ran are pinned", () => {
  const messages = [
    task,
    { role: "assistant", content: [call, { type: "tool-approval-request", approvalId: "p", toolCallId: "a" }] },
    { role: "tool", content: [{ type: "tool-approval-response", approvalId: "p", approved: true }] },
    answer({ type: "text", value: "x" }),
    {
      role: "assistant",
      content: [{ ...call, providerExecuted: true }, ...answer({ type: "json", value: 1 }).content],
    },
  ];
  expect(outline(messages)).toEqual([
    "user text",
    "assistant! call opaque",
    "tool! opaque",
    "tool text",
    "assistant! opaque opaque",
  ]);
});

test("parts that OpenAI stores are not edited, and a mark goes before them", () => {
  const stored = (part, itemId) => ({ ...part, providerOptions: { openai: { itemId } } });
  const content = [stored({ type: "reasoning", text: "" }, "rs_1"), stored({ type: "text", text: "ok" }, "msg_1")];
  const messages = [task, { role: "assistant", content }];
  expect(outline(messages)[1]).toBe("assistant reasoning opaque");
  expect(edited(messages, { 1: { mark: "[m]" } })[1].content).toEqual([{ type: "text", text: "[m]" }, ...content]);
});
