import { expect, test } from "vitest";
import { compressAny, countPayloadTokens, readPayload } from "../index.js";
import { LIMITS } from "./limits.js";
import { edited, png } from "./testing/histories.js";

const task = { role: "user", content: "task" };
const failure = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });

test.each([
  ["text", "INVALID_INPUT", /MessageCompressor/],
  [null, "UNKNOWN_FORMAT", /ai-sdk, anthropic, .*openai-responses\), but found null/],
  [{ name: "app", version: 1 }, "UNKNOWN_FORMAT", /found an object with "name", "version"/],
  [[1, 2], "UNKNOWN_FORMAT", /a list that starts with 1/],
  [[task, 5], "INVALID_INPUT", /^messages\[1\]: a message must be an object, but is 5/],
  [{ trace: [task, { role: "wizard", content: "x" }] }, "INVALID_INPUT", /^trace\[1\]: role .* "wizard"/],
  [[{ role: "user", content: 5 }], "INVALID_INPUT", /^messages\[0\]: content must be/],
  [[task, { role: "assistant", tool_calls: [{ id: "a" }] }], "INVALID_INPUT", /^messages\[1\]: a tool call's name/],
  [{ contents: [{ role: "user", parts: "x" }] }, "INVALID_INPUT", /^contents\[0\]: parts must be a list/],
])("%j is refused with its cause and place", (payload, code, message) => {
  expect(() => readPayload(payload)).toThrow(failure(code, message));
});

test("a name settles the format, and a wrong one lists the right ones", () => {
  expect([undefined, "anthropic"].map((format) => readPayload([task], { format }).format)).toEqual([
    "openai-chat",
    "anthropic",
  ]);
  expect(() => readPayload([task], { format: "openai" })).toThrow(failure("INVALID_OPTION", /openai-chat/));
});

test("an empty list, one message and a batch line keep their shapes", () => {
  const shorter = { 0: { parts: { 0: "t" } } };
  expect(edited([], {})).toEqual([]);
  expect(edited(task, shorter)).toEqual({ ...task, content: "t" });
  expect(edited({ custom_id: "1", body: { messages: [task] } }, shorter)).toEqual({
    custom_id: "1",
    body: { messages: [{ ...task, content: "t" }] },
  });
});

test("input past a limit is refused", () => {
  const call = (input) => [{ role: "assistant", content: [{ type: "tool_use", id: "a", name: "look", input }] }];
  const nested = (depth) => Array.from({ length: depth - 1 }).reduce((inner) => [inner], []);
  const cycle = {};
  cycle.self = cycle;
  expect(readPayload(call(nested(LIMITS.depth))).messages).toHaveLength(1);
  for (const [payload, limit] of [
    [call(nested(LIMITS.depth + 1)), /^messages\[0\]: .*500 levels/],
    [call(cycle), /500 levels/],
    [[{ role: "user", content: [{ type: "future", value: nested(100_000) }] }], /500 levels/],
    [new Array(LIMITS.messages + 1).fill(task), /1,000,000 messages/],
    [[{ role: "user", content: "x".repeat(LIMITS.characters + 1) }], /64,000,000 characters/],
  ]) {
    expect(() => readPayload(payload)).toThrow(failure("LIMIT_EXCEEDED", limit));
  }
});

test.each([
  ["a PNG", `data:image/png;base64,${png(1120, 560)}`, 800],
  ["a JPEG", Buffer.from("ffd8ffe000040000ffc00011080038011803", "hex").toString("base64"), 20],
  ["a GIF", Buffer.from("47494638396138001c00", "hex").toString("base64"), 2],
  ["a huge image", png(9000, 9000), 4784],
  ["an image elsewhere", "https://example.com/a.png", 1600],
])("%s counts by its size, not as text", (_what, url, tokens) => {
  expect(countPayloadTokens([{ role: "user", content: [{ type: "image_url", image_url: { url } }] }])).toBe(tokens + 3);
});

test("a user's own adapter gets the engine", () => {
  const format = {
    name: "pairs",
    recognises: Array.isArray,
    read: (pairs) => ({
      messages: pairs.map(([role, text], origin) => ({ role, origin, parts: [{ kind: "text", text }] })),
      apply(plan) {
        const origins = pairs.flatMap((_, at) => (plan.get(at)?.remove && !plan.get(at).mark ? [] : at));
        const textAt = (at, { remove, mark, parts } = {}) =>
          [mark, !remove && (parts?.get(0) ?? pairs[at][1])].filter(Boolean).join("\n");
        return { origins, payload: origins.map((at) => [pairs[at][0], textAt(at, plan.get(at))]) };
      },
    }),
  };
  const pairs = [
    ["user", "task"],
    ["assistant", "Some words that say little. ".repeat(99)],
    ["user", "go on"],
    ["assistant", "done"],
  ];
  const { payload, report } = compressAny(pairs, { format });
  expect(report).toMatchObject({ format: "pairs", compressedTokens: countPayloadTokens(payload, { format }) });
  expect(report.reduction).toBeGreaterThanOrEqual(0.5);
  expect(() => compressAny({}, { format })).toThrow(failure("UNKNOWN_FORMAT", /"pairs"/));
});
