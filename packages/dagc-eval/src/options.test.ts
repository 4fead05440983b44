import { expect, test } from "vitest";
import { compare, computeDrr, evaluate, generateTraces, openAIClient, replay, toHtml, toMarkdown } from "./index.js";

const traces = generateTraces(1, { cases: 1 });
const [{ messages }] = traces;

test.each([
  [() => compare(traces, { maxTokens: 500 }), 'unknown option "maxTokens"'],
  [() => compare(traces, { contestants: [(history) => history] }), "contestants must be a list of { name, compress }"],
  [() => compare([{ messages }]), "a string for each id"],
  [() => replay(messages, { compressor: (history) => history, steps: 2 }), 'unknown option "steps"'],
  [() => replay(messages, { compressor: { name: "x", compress() {} } }), "compressor must be a function"],
  [() => computeDrr(messages, messages), "options must be an object"],
  [() => computeDrr(messages, { compressed: messages, model: "m" }), 'unknown option "model"'],
  [async () => openAIClient({ model: "m", baseUrl: "http://127.0.0.1" }), 'unknown option "baseUrl"'],
])("a slip in the options is refused, and nothing else is measured instead (%#)", (run, message) =>
  expect(run()).rejects.toThrow(message),
);

test("a malformed trace is named", async () => {
  const broken = { id: "run-7", messages: [{ role: "user", content: "Hi" }, null] };
  await expect(compare([broken], { contestants: [] })).rejects.toThrow("trace run-7: messages[1]");
});

test("a saved evaluation is rendered, unless it has a newer format", async () => {
  const pending = evaluate(traces, { contestants: [] });
  const saved = JSON.parse(JSON.stringify(await pending));
  expect(toMarkdown(saved)).toBe(toMarkdown(await pending));
  expect(() => toMarkdown(pending)).toThrow("not a promise");
  expect(() => toMarkdown({ ...saved, version: 2 })).toThrow(/format version 2.*upgrade/);
  await expect(toHtml({ ...saved, version: 2 })).rejects.toThrow(/format version 2.*upgrade/);
});
