import { expect, test } from "vitest";
import { compressAny, readPayload } from "../index.js";
import { faultsOf } from "../rules/index.js";
import { edited, outline, png } from "./testing/histories.js";

const text = (words, more = {}) => ({ type: "text", text: words, ...more });
const thinking = (id) => ({ type: "thinking", thinking: `about ${id}`, signature: `signed ${id}` });
const use = (id) => ({ type: "tool_use", id, name: "look", input: { at: id } });
const result = (id, content = `saw ${id}`, more = {}) => ({ type: "tool_result", tool_use_id: id, content, ...more });
const user = (...content) => ({ role: "user", content });
const assistant = (...content) => ({ role: "assistant", content });
const image = (data) => ({ type: "image", source: { type: "base64", media_type: "image/png", data } });
const cache_control = { type: "ephemeral" };
const task = user(text("task"));

test("a user's words stay when the results beside them go", () => {
  const messages = [task, assistant(use("a")), user(result("a"), text("stop")), assistant(text("ok"))];
  expect(outline(messages)).toEqual(["user text", "assistant call", "tool text", "user text", "assistant text"]);
  expect(edited(messages, { 1: { remove: true, mark: "[m]" }, 2: { remove: true } })).toEqual([
    task,
    assistant(text("[m]")),
    user(text("stop")),
    messages[3],
  ]);
});

test("a mark comes after thinking and before calls", () => {
  const messages = [task, assistant(thinking("a"), use("a")), user(result("a"))];
  expect(edited(messages, { 1: { mark: "[m]" } })[1]).toEqual(assistant(thinking("a"), text("[m]"), use("a")));
  expect(edited(messages, { 1: { mark: "[m]", parts: { 0: null } } })[1]).toEqual(assistant(text("[m]"), use("a")));
});

test("a shortened result keeps its cache mark, its flags and unknown fields", () => {
  const more = { cache_control, is_error: true, future: 1 };
  const messages = [
    task,
    assistant(use("a")),
    user(result("a", [text("long", { future: 2 }), { ...image(png(9, 9)), cache_control }], more)),
  ];
  expect(edited(messages, { 2: { parts: { 0: "short", 1: "[image]" } } })[2]).toEqual(
    user(result("a", [text("short", { future: 2 }), text("[image]", { cache_control })], more)),
  );
});

test("the last cache mark moves to the mark for its removed round, and an earlier one goes", () => {
  const round = (id, more) => [assistant(use(id)), user(result(id, "x", more))];
  const edits = { 1: { remove: true }, 2: { remove: true }, 3: { mark: "[m]" } };
  expect(edited([task, ...round("a", { cache_control }), ...round("b")], edits)[1].content[0]).toEqual(
    text("[m]", { cache_control }),
  );
  expect(
    edited([task, ...round("a", { cache_control }), ...round("b", { cache_control })], edits)[1].content[0],
  ).toEqual(text("[m]"));
});

test("a moving cache mark does not show in the view", () => {
  const server = { type: "server_tool_use", id: "s", name: "web_search", input: {} };
  const plain = readPayload([{ role: "user", content: "task" }, assistant(server)]);
  const marked = readPayload([user(text("task", { cache_control })), assistant({ ...server, cache_control })]);
  expect(marked.messages).toEqual(plain.messages);
});

test("what the provider needs in place is pinned", () => {
  const cited = { type: "document", source: { type: "text", data: "terms" }, citations: { enabled: true } };
  expect(
    outline([
      user(cited),
      assistant({ type: "compaction", content: "so far" }, use("a")),
      user(result("a", [{ type: "tool_reference", tool_name: "look" }])),
      assistant(use("b")),
      user(result("b", "started", { status: "running" })),
      assistant(text("waiting")),
      user(result("b", "ended")),
      assistant(text("done")),
      user(text("more")),
      { role: "system", content: "be brief" },
    ]),
  ).toEqual([
    "user! opaque",
    "assistant! opaque call",
    "tool! opaque",
    "assistant! call",
    "tool! text",
    "assistant text",
    "tool! text",
    "assistant text",
    "user! text",
    "instruction text",
  ]);
});

test("a request's settings are read", () => {
  const request = { model: "claude-opus-5", max_tokens: 900, system: "rules", messages: [task] };
  expect(readPayload(request)).toMatchObject({
    format: "anthropic",
    instructions: ["rules"],
    reservedOutputTokens: 900,
    caching: "none",
  });
  expect(readPayload({ ...request, cache_control }).caching).toBe("five-minutes");
  expect(readPayload({ ...request, system: [text("rules", { cache_control: { ttl: "1h" } })] }).caching).toBe(
    "one-hour",
  );
  expect(readPayload({ ...request, thread: { type: "continue" } }).historyOnServer).toBe(true);
});

test.each([
  ["claude-3-7-sonnet-20250219", false],
  ["claude-sonnet-4-20250514", false],
  ["claude-opus-4-8", false],
  ["claude-opus-5", false],
  ["claude-sonnet-5-20260101", false],
  ["claude-fable-5-1", true],
  ["us.anthropic.claude-opus-5-5-v1:0", true],
  ["anthropic/claude-sonnet-5.5", true],
  ["claude-opus-6", true],
  ["deepseek-reasoner", false],
  [undefined, true],
])("thinking of %s is bound to its prefix: %s", (model, bound) => {
  const messages = [task, assistant(thinking("a"), text("ok"))];
  expect(readPayload({ model, messages }).reasoningBoundToPrefix ?? false).toBe(bound);
});

test("old screenshots give way to marks, and the newest stays", () => {
  const ids = [..."abcdefghij"];
  const messages = [
    task,
    ...ids.flatMap((id, at) => [assistant(use(id)), user(result(id, [image(png(1280, 800 + at))]))]),
  ];
  const { payload, report } = compressAny(messages);
  expect(report.originalTokens).toBeGreaterThan(10 * 46 * 29);
  expect(report.reduction).toBeGreaterThanOrEqual(0.5);
  expect(payload[2].content[0].content).toEqual([text(expect.stringContaining("[cut image"))]);
  expect(payload.at(-1)).toBe(messages.at(-1));
  expect(faultsOf(payload, "anthropic", messages)).toEqual([]);
});
