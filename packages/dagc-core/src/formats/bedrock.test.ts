import { expect, test } from "vitest";
import { readPayload } from "../index.js";
import { edited, png } from "./testing/histories.js";

const user = (...content) => ({ role: "user", content });
const assistant = (...content) => ({ role: "assistant", content });
const use = { toolUse: { toolUseId: "a", name: "look", input: {} } };
const result = (...content) => ({ toolResult: { toolUseId: "a", content, status: "success" } });
const cachePoint = { cachePoint: { type: "default" } };
const task = user({ text: "task" });

test("shortened JSON and images become text blocks", () => {
  const image = { image: { format: "png", source: { bytes: Buffer.from(png(56, 28), "base64") } } };
  const messages = [task, assistant(use), user(result({ json: { id: 2n ** 64n } }, image), cachePoint)];
  expect(readPayload(messages).messages[2].parts).toEqual([
    { kind: "text", text: '{"id":18446744073709551616}' },
    { kind: "media", image: true, tokens: 2, data: png(56, 28) },
  ]);
  expect(edited(messages, { 2: { parts: { 0: "short", 1: "[image]" } } })[2]).toEqual(
    user(result({ text: "short" }, { text: "[image]" }), cachePoint),
  );
});

test("a cache point is not left alone in a message", () => {
  const messages = [task, assistant(use), user(result({ text: "x" }), cachePoint), assistant({ text: "ok" })];
  expect(edited(messages, { 1: { remove: true }, 2: { remove: true }, 3: { mark: "[m]" } })).toEqual([
    task,
    assistant({ text: "[m]\nok" }, cachePoint),
  ]);
});

test("neighbours of one role are joined, with reasoning first", () => {
  const reasoning = { reasoningContent: { reasoningText: { text: "hm", signature: "signed" } } };
  const messages = [
    task,
    assistant(use),
    user(result({ text: "x" }), { text: "wait" }),
    assistant({ text: "ok" }),
    user({ text: "go" }),
    assistant(reasoning, use),
  ];
  expect(edited(messages, { 3: { remove: true }, 4: { remove: true } })[2]).toEqual(
    user(result({ text: "x" }), { text: "go" }),
  );
  expect(edited(messages, { 4: { remove: true, mark: "[m]" }, 5: { remove: true } })[3]).toEqual(
    assistant(reasoning, { text: "[m]" }, use),
  );
});
