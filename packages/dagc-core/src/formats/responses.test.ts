import { expect, test } from "vitest";
import { readPayload } from "../index.js";
import { faultsOf } from "../rules/index.js";
import { edited, outline } from "./testing/histories.js";

const task = { role: "user", content: "task" };
const reasoning = { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "sealed" };
const call = { type: "function_call", id: "fc_1", call_id: "a", name: "look", arguments: "{}" };
const output = (value) => ({ type: "function_call_output", call_id: "a", output: value });
const message = (text) => ({
  type: "message",
  id: "msg_1",
  role: "assistant",
  phase: "commentary",
  content: [{ type: "output_text", text, annotations: [] }],
});

test("a mark never comes between a reasoning item and what follows it", () => {
  expect(edited([task, reasoning, call, output("x")], { 1: { mark: "[m]" } })).toEqual([
    task,
    { role: "assistant", content: "[m]" },
    reasoning,
    call,
    output("x"),
  ]);
  expect(edited([task, reasoning, message("hm"), call, output("x")], { 1: { mark: "[m]" } })).toEqual([
    task,
    reasoning,
    message("[m]\nhm"),
    call,
    output("x"),
  ]);
});

test("a round goes with its reasoning", () => {
  const edits = { 1: { remove: true, mark: "[m]" }, 2: { remove: true } };
  expect(edited([task, reasoning, message("hm"), call, output("x"), task], edits)).toEqual([
    task,
    { role: "assistant", content: "[m]" },
    task,
  ]);
});

test("an image in an output becomes input text, and a computer's screenshot cannot", () => {
  const images = [{ type: "input_image", image_url: "https://example.com/a.png" }];
  expect(edited([task, call, output(images)], { 2: { parts: { 0: "[image]" } } })[2]).toEqual(
    output([{ type: "input_text", text: "[image]" }]),
  );
  const screenshot = { type: "computer_call_output", call_id: "a", output: { type: "computer_screenshot" } };
  expect(readPayload([screenshot]).messages[0].parts).toMatchObject([{ kind: "media", image: false }]);
});

test("a shell's output keeps its streams and its outcome", () => {
  const run = { stdout: "", stderr: "long", outcome: { type: "exit", exit_code: 1 } };
  const items = [
    task,
    { type: "shell_call", call_id: "a", action: { commands: ["ls"] } },
    { type: "shell_call_output", call_id: "a", output: [run] },
  ];
  expect(edited(items, { 2: { parts: { 0: "short" } } })[2].output).toEqual([{ ...run, stderr: "short" }]);
});

test("compactions, hosted tools and approvals are pinned", () => {
  const items = [
    { type: "compaction", encrypted_content: "sealed" },
    task,
    { type: "mcp_approval_request", id: "p" },
    { type: "mcp_approval_response", approval_request_id: "p" },
    { type: "web_search_call", id: "w" },
    message("found"),
  ];
  expect(outline(items)).toEqual([
    "instruction! opaque",
    "user text",
    "assistant! opaque",
    "tool! opaque",
    "assistant! opaque text",
  ]);
});

test("a history on the server is told, and a string is a task", () => {
  expect(readPayload({ previous_response_id: "r", input: [output("x")] }).historyOnServer).toBe(true);
  expect(outline({ model: "gpt-5", input: "task" })).toEqual(["user text"]);
  expect(edited({ model: "gpt-5", input: "task" }, {})).toEqual({ model: "gpt-5", input: "task" });
});

test("an Agents result keeps its form", () => {
  const result = (value) => ({
    type: "function_call_result",
    callId: "a",
    name: "look",
    status: "completed",
    output: value,
  });
  expect(edited([result({ type: "image", image: "abc" })], { 0: { parts: { 0: "[image]" } } })).toEqual([
    result({ type: "text", text: "[image]" }),
  ]);
  expect(edited([result("long")], { 0: { parts: { 0: "short" } } })).toEqual([result("short")]);
});

test("tools that an item adds are known by name, and a harness's preamble is not the task", () => {
  const tools = [{ type: "namespace", name: "mcp", tools: [{ type: "function", name: "look" }] }];
  const input = [
    { type: "additional_tools", role: "developer", tools },
    { role: "user", content: "<environment_context>" },
    task,
  ];
  expect(readPayload({ input }).tools).toEqual([{ name: "look", text: "" }]);
  expect(outline({ input })).toEqual(["instruction! opaque", "instruction text", "user text"]);
  expect(faultsOf({ input }, "openai-responses")).toEqual([]);
});
