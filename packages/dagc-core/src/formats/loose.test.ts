import { expect, test } from "vitest";
import { readPayload } from "../index.js";
import { edited, outline } from "./testing/histories.js";

const ROUND = ["user text", "assistant text call", "tool text"];

test.each(["messages", "trace", "conversation", "turns"])(
  "a list under %s keeps its envelope and its spelling",
  (key) => {
    const trace = (result) => ({
      id: 7,
      [key]: [
        { speaker: "Human", text: "task" },
        { speaker: "AI", text: "looking", tool_call: { name: "look", args: { at: 1 } } },
        { speaker: "observation", text: result },
      ],
    });
    expect(outline(trace("long"))).toEqual(ROUND);
    expect(edited(trace("long"), { 2: { parts: { 0: "short" } } })).toEqual(trace("short"));
  },
);

test("ShareGPT's calls are calls, and a mark is not written into one", () => {
  const conversations = [
    { from: "human", value: "task" },
    { from: "function_call", value: '{"name": "look", "arguments": {"at": 1}}' },
    { from: "observation", value: "x" },
  ];
  const marked = edited({ conversations, tools: '[{"name": "look"}]' }, { 1: { mark: "[m]" } });
  expect(marked.conversations).toEqual(conversations.toSpliced(1, 0, { from: "gpt", value: "[m]" }));
  expect(outline(marked)).toEqual(ROUND);
  expect(readPayload(marked).tools).toMatchObject([{ name: "look" }]);
});

test("a speaker who is no role is an agent with a name", () => {
  expect(readPayload([{ speaker: "Planner", text: "go" }]).messages).toMatchObject([
    { role: "assistant", name: "Planner" },
  ]);
});

test("a mark among the AI SDK's UI messages is one of them", () => {
  const said = (id, role, text) => ({ id, role, parts: [{ type: "text", text }] });
  const chat = [said("1", "user", "task"), said("2", "assistant", "long"), said("3", "user", "more")];
  expect(edited(chat, { 1: { remove: true, mark: "[m]" } })[1]).toEqual(said("2", "assistant", "[m]"));
});
