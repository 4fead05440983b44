import { jsonText } from "@dagc/core/json";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSource } from "./source.js";
import { splice } from "./splice.js";

const edit = (text, change) => {
  const source = parseSource(text);
  return splice(source, change(source.value));
};

test("only the edited string changes, whatever the spelling of the rest", () => {
  const body = (result) => ` { "seed" : 12345678901234567890, "2":1.0, "1":1E3,
    "messages": [ {"role":"user", "content":"caf\\u00e9 \\/ \\"\\\\"} ,
      {"r\\u006fle": "tool", "n": 9007199254740993 , "content": "${result}" } ], "stop": [ ] }\n`;
  const sent = edit(body("a long result"), ({ messages: [user, tool], ...rest }) => ({
    ...rest,
    messages: [user, { ...tool, content: "short" }],
  }));
  expect(sent).toBe(body("short"));
});

test("an edited item keeps its bytes when the items before it are removed", () => {
  const call = '{"type": "tool_use", "input": {"id": 12345678901234567890, "x": 1.50}}';
  const text = `[{"role": "assistant", "content": []},{"role": "user"},{"role": "assistant", "n": 1.0, "content": [${call}]}]`;
  const sent = edit(text, ([, , last]) => [{ ...last, content: [{ text: "mark" }, ...last.content] }]);
  expect(sent).toBe(`[{"role": "assistant", "n": 1.0, "content": [{"text":"mark"},${call}]}]`);
});

test("numbers keep their spelling and keys their order, for whoever reads the value", () => {
  const number = fc.stringMatching(/^-?(0|[1-9]\d{0,24})(\.\d{1,20})?([eE][+-]?\d{1,3})?$/);
  const key = fc
    .oneof(fc.nat(20).map(String), fc.constantFrom("a", "__proto__", 'q"1', "1\\"))
    .map((name) => JSON.stringify(name));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      number,
      key,
      fc.array(tie("value"), { maxLength: 4 }).map((items) => `[${items}]`),
      fc
        .uniqueArray(fc.tuple(key, tie("value")), { maxLength: 4, selector: ([name]) => name })
        .map((members) => `{${members.map((it) => it.join(":"))}}`),
    ),
  }));
  fc.assert(
    fc.property(value, (text) => jsonText(parseSource(text).value) === text),
    { seed: 1, numRuns: 300 },
  );
});

test("indentation outlives the removal of a last member, and the addition of one", () => {
  const indented = (value) => JSON.stringify(value, null, 2);
  const sent = edit(indented({ object: { a: 1, b: 2 }, list: [1] }), () => ({ object: { a: 1 }, list: [1, 2] }));
  expect(sent).toBe(indented({ object: { a: 1 }, list: [1, 2] }));
});

test.each([
  ['{"secret', "the text is not JSON"],
  ['{"a":1,"a":2}', "the object at character 0 has a key twice"],
  ["[".repeat(600) + "]".repeat(600), "over the limit of 500 levels"],
])("text that cannot be edited safely is refused: %#", (text, message) => {
  expect(() => parseSource(text)).toThrow(message);
});

test("any edit of any JSON gives the edited value, and a mere copy gives the same text", () => {
  const changed = (value, next) => {
    const choice = next();
    if (choice === 0) return value;
    if (choice === 1) return { wrapped: value };
    if (value === null || typeof value !== "object") return choice === 2 ? "new" : value;
    const entries = Object.entries(value).flatMap(([key, item]) => (next() === 0 ? [] : [[key, changed(item, next)]]));
    if (choice === 2) entries.unshift(["added", [1]]);
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  };
  fc.assert(
    fc.property(fc.jsonValue(), fc.nat(2), fc.infiniteStream(fc.nat(5)), (value, indent, choices) => {
      const source = parseSource(JSON.stringify(value, null, indent));
      const edited = changed(source.value, () => choices.next().value);
      expect(JSON.parse(splice(source, edited))).toEqual(JSON.parse(jsonText(edited)));
      expect(splice(source, structuredClone(source.value))).toBe(source.text);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
