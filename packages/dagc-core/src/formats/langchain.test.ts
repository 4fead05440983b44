import { load } from "@langchain/core/load";
import {
  AIMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  mapStoredMessagesToChatMessages,
  ToolMessage,
} from "@langchain/core/messages";
import { expect, test } from "vitest";
import { edited, outline } from "./testing/histories.js";

const history = () => [
  new HumanMessage({ id: "h", content: "task" }),
  new AIMessage({
    id: "a1",
    content: [{ type: "tool_use", id: "a", name: "look", input: {} }],
    tool_calls: [{ id: "a", name: "look", args: {} }],
  }),
  new ToolMessage({ id: "t1", content: "gone", tool_call_id: "a" }),
  new HumanMessage("again"),
  new AIMessage({ id: "a2", content: "", tool_calls: [{ id: "b", name: "look", args: {} }] }),
  new ToolMessage({ id: "t2", content: "long", tool_call_id: "b", status: "error", artifact: { rows: 2 } }),
];
const EDITS = {
  1: { remove: true, mark: "[m]" },
  2: { remove: true },
  4: { mark: "[n]" },
  5: { parts: { 0: "short" } },
};

test.each([
  ["instances", (messages) => messages, (messages) => messages],
  ["instances, saved afterwards", (messages) => messages, (messages) => load(JSON.stringify(messages))],
  ["serialised messages", (messages) => JSON.parse(JSON.stringify(messages)), (list) => load(JSON.stringify(list))],
  ["stored messages", mapChatMessagesToStoredMessages, mapStoredMessagesToChatMessages],
])("%s come back in their form, with their ids", async (_form, write, read) => {
  const [, standIn, , caller, result] = await read(edited(write(history()), EDITS));
  expect([standIn, caller, result].map(Object.getPrototypeOf)).toEqual([
    AIMessage.prototype,
    AIMessage.prototype,
    ToolMessage.prototype,
  ]);
  expect(AIMessage.isInstance(standIn) && ToolMessage.isInstance(result)).toBe(true);
  expect(standIn).toMatchObject({ id: "a1", text: "[m]", tool_calls: [] });
  expect(caller).toMatchObject({ id: "a2", content: "[n]", tool_calls: [{ id: "b" }] });
  expect(result).toMatchObject({
    id: "t2",
    content: "short",
    tool_call_id: "b",
    status: "error",
    artifact: { rows: 2 },
  });
});

test("a call that stands in the content and in tool_calls is one call", () => {
  expect(outline(history())[1]).toBe("assistant call");
});

test("tuples, and content that is data, are read", () => {
  const messages = [
    ["human", "task"],
    { type: "tool", content: [{ type: "flight", id: 1 }] },
    { type: "tool", content: 62 },
  ];
  expect(outline(messages)).toEqual(["user text", "tool text", "tool text"]);
  expect(edited(messages, { 0: { parts: { 0: "short" } } })[0]).toEqual(["human", "short"]);
});
