import { expect, test } from "vitest";
import { readPayload } from "../index.js";
import { edited, outline, png } from "./testing/histories.js";

const task = { role: "user", parts: [{ text: "task" }] };
const call = (name) => ({ functionCall: { name, args: {} }, thoughtSignature: "signed" });
const answer = (name, response, more = {}) => ({ functionResponse: { name, response, ...more } });
const round = (...answers) => [task, { role: "model", parts: [call("a")] }, { role: "user", parts: answers }];

test.each([
  [{ result: "long" }, { result: "short" }],
  [{ rows: [1, 2], total: 2 }, { output: "short" }],
  [{ error: { code: 500 } }, { error: "short" }],
])("the response %j stays an object", (response, shortened) => {
  expect(edited(round(answer("a", response)), { 2: { parts: { 0: "short" } } })).toEqual(round(answer("a", shortened)));
});

test("results without ids pair with calls by name and order", () => {
  const contents = [
    task,
    { role: "model", parts: ["a", "b", "a"].map(call) },
    { role: "user", parts: ["b", "a", "a"].map((name) => answer(name, {})) },
  ];
  const [, { parts }, ...results] = readPayload({ contents }).messages;
  expect(results.map(({ callId }) => callId)).toEqual([parts[1].id, parts[0].id, parts[2].id]);
  expect(new Set(parts.map(({ id }) => id)).size).toBe(3);
});

test("a signature stays on its part, and a turn of calls right after a user turn", () => {
  const contents = [task, { role: "model", parts: [{ text: "hm" }] }, ...round(answer("a", {})).slice(1)];
  expect(edited(contents, { 1: { remove: true, mark: "[m]" } })[1]).toEqual({
    role: "model",
    parts: [{ text: "[m]" }, call("a")],
  });
});

test("the mark for an image joins the response's text", () => {
  const parts = [{ inlineData: { mimeType: "image/png", data: png(10, 10) } }];
  expect(edited(round(answer("a", { output: "page" }, { parts })), { 2: { parts: { 1: "[image]" } } })).toEqual(
    round(answer("a", { output: "page\n[image]" })),
  );
});

test("the SDK's parameters, its short forms and snake case are read", () => {
  const config = {
    systemInstruction: "rules",
    maxOutputTokens: 90,
    tools: [{ functionDeclarations: [{ name: "a" }] }],
  };
  expect(readPayload({ model: "gemini-3-pro", contents: "task", config })).toMatchObject({
    instructions: ["rules"],
    reservedOutputTokens: 90,
    tools: [{ name: "a" }],
  });
  expect(outline({ contents: ["task", { text: "more" }] })).toEqual(["user text text"]);
  expect(outline([{ role: "model", parts: [{ function_call: { name: "a" }, text: null }] }])).toEqual([
    "assistant call",
  ]);
});
