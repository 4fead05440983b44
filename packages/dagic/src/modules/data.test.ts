import { expect, test } from "vitest";
import { createDagicTool, floatMath, json, text } from "../index.js";

const tool = createDagicTool([floatMath, json, text]);
const ROWS = [
  { id: "007", price: "9.50", tags: ["new"], owner: { name: "Ann" }, paid: true },
  { id: "7", price: 10, tags: [], owner: { name: "Bo" }, paid: false },
  { id: "8", price: 100, "a.b": 1 },
];
const parsed = (source) => `parse(${JSON.stringify(source)})`;
const evaluate = (expression) =>
  tool.execute({ program: `output(${expression.replaceAll("ROWS", parsed(JSON.stringify(ROWS)))});` });

test.each([
  ['get(ROWS, "0.owner.name")', "Ann"],
  ['get(ROWS, "[-1].price")', "100"],
  ['pluck(ROWS, "owner.name")', '["Ann","Bo",null]'],
  ['pluck(ROWS, "a.b")', "[null,null,1]"],
  ['pick(take(ROWS, "1"), ["id", "owner.name"])', '[{"id":"007","owner.name":"Ann"}]'],
  ['pick(get(ROWS, "1"), ["paid"])', '{"paid":false}'],
  ['pluck(sort(ROWS, "price", "desc"), "id")', '["8","7","007"]'],
  ['pluck(sort(ROWS, "owner.name", "desc"), "id")', '["7","007","8"]'],
  [
    `sort(${parsed("[9007199254740993, 9007199254740992, 5]")}, "", "asc")`,
    '[5,"9007199254740992","9007199254740993"]',
  ],
  ['sum(pluck(ROWS, "price"))', "119.5"],
  [`sum(${parsed(JSON.stringify(Array(10).fill(0.1)))})`, "1"],
  ['add(count(ROWS), to_float(get(ROWS, "0.price")))', "12.5"],
  ['set(object(["a"], [["x"]]), "n", create("2"))', '{"a":["x"],"n":2}'],
  ['set(object(["__proto__"], ["x"]), "__proto__", ROWS)', `{"__proto__":${JSON.stringify(ROWS)}}`],
  [
    parsed('\uFEFF[9007199254740993, 0.12345678901234568, "\\"9007199254740993"]'),
    '["9007199254740993",0.12345678901234568,"\\"9007199254740993"]',
  ],
  ['join(to_texts(pluck(ROWS, "price")), "+")', "9.50+10+100"],
  ['split(trim(" a,,b "), ",")', '["a","","b"]'],
  ['replace("a.b.c", ".", "$&")', "a$&b$&c"],
  ['grep("ok\\r\\nerror 1\\r\\nerror 2", "error")', '["error 1","error 2"]'],
])("%s", async (expression, expected) => {
  expect(await evaluate(expression)).toEqual({ text: expected, isError: false });
});

test.each([
  ['"id", "==", "7"', ["7"]],
  ['"id", "in", ["007", "8"]', ["007", "8"]],
  ['"price", "==", "10.0"', ["7"]],
  ['"price", "==", create("9.5")', ["007"]],
  ['"price", "<", "20"', ["007", "7"]],
  ['"price", ">=", create("10")', ["7", "8"]],
  ['"paid", "==", "true"', ["007"]],
  ['"paid", "!=", "true"', ["7", "8"]],
  ['"owner", "==", "null"', ["8"]],
  ['"owner.name", ">", "B"', ["7"]],
  ['"owner.name", "contains", "nn"', ["007"]],
  ['"tags", "contains", "new"', ["007"]],
])("filter by %s", async (condition, ids) => {
  expect((await evaluate(`pluck(filter(ROWS, ${condition}), "id")`)).text).toBe(JSON.stringify(ids));
});

test.each([
  ['get(ROWS, "0.constructor")', "keys [id, price, tags, owner, paid]"],
  [`filter(${parsed('["900", "1,200"]')}, "", ">", "1000")`, 'a number to compare, but got the string "1,200"'],
  ['get(ROWS, "length")', "an array of 3"],
  ['filter(ROWS, "prize", ">", "1")', 'no "prize" in an object with the keys [id, price'],
  ['filter(ROWS, "id", "=", "1")', "== != <"],
  ['sum(pluck(ROWS, "owner"))', "Expected a number"],
  ['count(get(ROWS, "0"))', "Expected an array"],
  ['take(ROWS, "-1")', "whole number"],
  ['object(["a"], [])', "1 key(s), but 0"],
  ['object(["a"], [create("nan")])', "JSON can hold"],
  ['split("a", "")', "some text"],
])("%s fails, and says what was there", async (expression, message) => {
  expect(await evaluate(expression)).toEqual({ text: expect.stringContaining(message), isError: true });
});

test.each(['join([X, X], "")', "[X, X]", 'object(["a", "b"], [X, X])', 'replace(X, "a", X)'])(
  "doubling with %s stops at the data limit",
  async (step) => {
    const links = Array.from({ length: 60 }, (_, index) => `v${index + 1} = ${step.replaceAll("X", `v${index}`)};`);
    const { text } = await tool.execute({ program: `v0 = "${"a".repeat(1000)}"; ${links.join("")} output(v60);` });
    expect(text).toContain("characters of data");
  },
);
