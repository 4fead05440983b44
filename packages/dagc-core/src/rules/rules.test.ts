import { describe, expect, test } from "vitest";
import { WRITTEN_FORMATS, writeAs } from "../writers/index.js";
import { faultsOf } from "./index.js";

const round = (id) => [
  { role: "assistant", content: "looking", tool_calls: [{ id, function: { name: "look", arguments: "{}" } }] },
  { role: "tool", tool_call_id: id, content: "seen" },
];
const history = [{ role: "user", content: "task" }, ...round("a"), ...round("b")];
const listOf = (request) => request.messages ?? request.input ?? request.contents;

describe.each(WRITTEN_FORMATS)("%s", (format) => {
  const faults = (messages) => faultsOf(writeAs(format, messages), format);

  test("calls and results must pair", () => {
    expect(faults(history)).toEqual([]);
    expect(faults(history.toSpliced(2, 1))).toContain("a tool call has no result");
    expect(faults(history.toSpliced(1, 1))).toContain("a tool result has no call");
  });

  test("a fault that the original had is not an edit's", () => {
    const unanswered = writeAs(format, history.slice(0, -1));
    expect(faultsOf(unanswered, format, unanswered)).toEqual([]);
  });
});

test.each([
  ["anthropic", "is not first in its message", (list) => list[2].content.unshift({ type: "text", text: "x" })],
  ["anthropic", "thinking is not first", (list) => list[3].content.reverse()],
  ["anthropic", "blank", (list) => list[0].content.push({ type: "text", text: " " })],
  ["anthropic", "loop does not start with thinking", (list) => list[1].content.shift()],
  ["anthropic", "thinking was edited", (list) => Object.assign(list[1].content[0], { thinking: "other" })],
  ["anthropic", "a system message", (list) => list.push({ role: "system", content: "x" }, list[0])],
  [
    "anthropic",
    "more than four",
    (list) => list.map(({ content }) => Object.assign(content.at(-1), { cache_control: {} })),
  ],
  ["bedrock", "do not alternate", (list) => list.push(list[0])],
  ["bedrock", "is empty", (list) => Object.assign(list[0], { content: [{ cachePoint: {} }] })],
  ["gemini", "no thought signature", (list) => delete list[3].parts[2].thoughtSignature],
  ["gemini", "not an object", (list) => Object.assign(list[2].parts[0].functionResponse, { response: "x" })],
  ["gemini", "does not follow a user turn", (list) => list.splice(1, 0, { role: "model", parts: [{ text: "x" }] })],
  ["openai-responses", "lost its following item", (list) => list.splice(2, 0, { role: "assistant", content: "x" })],
  ["openai-responses", "has no following item", (list) => list.push({ type: "reasoning" })],
  ["openai-agents", "lacks its status", (list) => list.push({ role: "assistant", content: "x" })],
  ["openai-chat", "is empty", (list) => list.push({ role: "assistant", content: "" })],
  ["ai-sdk", "does not match its type", (list) => Object.assign(list[2].content[0].output, { value: {} })],
  ["langchain", "not in tool_calls", (list) => list[1].kwargs.content.push({ type: "tool_use", id: "z" })],
])("%s: %s", (format, fault, damage) => {
  const original = writeAs(format, history, { reasoning: true });
  const damaged = structuredClone(original);
  damage(listOf(damaged));
  expect(faultsOf(damaged, format, original)).toContainEqual(expect.stringContaining(fault));
});

test.each(["anthropic", "bedrock"])("%s: only a new model rejects thinking after an edit", (format) => {
  const faults = (model) => {
    const [edited, original] = [history.with(2, { ...history[2], content: "cut" }), history].map((it) =>
      writeAs(format, it, { model, reasoning: true }),
    );
    return faultsOf(edited, format, original);
  };
  expect([faults("claude-opus-5"), faults("claude-opus-5-5")]).toEqual([[], ["thinking follows an edit"]]);
});
