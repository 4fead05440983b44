import { expect, test } from "vitest";
import { readPayload } from "../index.js";
import { edited, outline } from "./testing/histories.js";

test("a Claude Code log stays one chain, with its other records", () => {
  const record = (uuid, role, id, block, more = {}) => ({
    type: role,
    uuid,
    parentUuid: uuid - 1,
    message: { id, role, content: [block] },
    ...more,
  });
  const log = [
    { type: "summary", leafUuid: 4 },
    record(1, "user", undefined, { type: "text", text: "task" }),
    record(2, "assistant", "m1", { type: "text", text: "looking" }),
    { type: "file-history-snapshot" },
    record(3, "assistant", "m1", { type: "tool_use", id: "a", name: "look", input: {} }),
    record(4, "user", undefined, { type: "tool_result", tool_use_id: "a", content: "x" }),
    record(5, "assistant", "m2", { type: "text", text: "done" }),
    record(6, "user", undefined, { type: "text", text: "a subagent's task" }, { isSidechain: true }),
  ];
  expect(outline(log)).toEqual(["user text", "assistant text call", "tool text", "assistant text"]);
  expect(edited(log, { 1: { remove: true }, 2: { remove: true }, 3: { mark: "[m]" } })).toEqual([
    { type: "summary", leafUuid: 1 },
    log[1],
    log[3],
    record(5, "assistant", "m2", { type: "text", text: "[m]\ndone" }, { parentUuid: 1 }),
    log[7],
  ]);
});

test("in a Codex log, the task is the user's first own message", () => {
  const item = (payload) => ({ timestamp: "t", type: "response_item", payload });
  const said = (text) => item({ type: "message", role: "user", content: [{ type: "input_text", text }] });
  const log = (output) => [
    { type: "session_meta", payload: { base_instructions: { text: "rules" } } },
    said("<environment_context>"),
    { type: "turn_context", payload: { model: "gpt-5" } },
    said("task"),
    item({ type: "function_call", call_id: "a", name: "look", arguments: "{}" }),
    { type: "event_msg", payload: { type: "token_count" } },
    item({ type: "function_call_output", call_id: "a", output }),
  ];
  expect(readPayload(log("long"))).toMatchObject({ format: "codex", model: "gpt-5", instructions: ["rules"] });
  expect(outline(log("long"))).toEqual(["instruction text", "user text", "assistant call", "tool text"]);
  expect(edited(log("long"), { 3: { parts: { 0: "short" } } })).toEqual(log("short"));
});
