import fc from "fast-check";
import { expect, test } from "vitest";
import { InteractionPruner } from "./interaction-pruner.js";
import { ROUNDS } from "./testing/rounds.js";

const agree = (...outputs) => new InteractionPruner().hasConsensus(outputs, 1);
const answer = (value) => `The answer is ${value}.`;

test.each(ROUNDS)("different words with the same conclusion agree: %j", (same) => {
  const pairs = same.flatMap((a) => same.map((b) => [a, b]));
  expect(pairs.filter((pair) => !agree(...pair))).toEqual([]);
});

test.each(ROUNDS)("another conclusion is no consensus: %j", (same, different) => {
  const pairs = same.flatMap((a) =>
    different.flatMap((b) => [
      [a, b],
      [b, a],
    ]),
  );
  expect(pairs.filter((pair) => agree(...pair))).toEqual([]);
});

const json = (fields) => JSON.stringify(fields, null, 2);
const code = (body) => `Here is my fix:\n\`\`\`py\n${body}\n\`\`\``;

test.each([
  [
    json({ label: "spam", confidence: 0.9 }),
    json({ confidence: 0.7, label: "Spam" }),
    json({ label: "ham", confidence: 0.9 }),
  ],
  [
    json({ ok: true, reason: "tests pass" }),
    json({ ok: true, reason: "clean" }),
    json({ ok: false, reason: "tests pass" }),
  ],
  [json({ answer: 7, steps: ["a"] }), json({ answer: "seven", steps: ["b"] }), json({ answer: 8, steps: ["a"] })],
  [code("return a+b"), code("return a + b"), code("return a-b")],
  [`${code("a")}\nI recommend Redis.`, `${code("b")}\nI recommend Redis.`, `${code("a")}\nI recommend Kafka.`],
  ["Answer: x > 3", "The answer is x>3.", "Answer: x < 3"],
  ["Answer: x+1", "Answer: x + 1", "Answer: x-1"],
  ["Answer: 2, 3", "The answer is 2, 3.", "Answer: 2"],
  ["\\boxed{2\\pi}", "Answer: 2 pi", "\\boxed{2}"],
  ["Answer: sqrt(2)", "So it is \\boxed{sqrt(2)}.", "Answer: 2"],
  ["Answer: at least 5", "Answer: a minimum of 5", "Answer: at most 5"],
])("data, code and formulas agree by what they state: %j", (one, same, other) => {
  expect([agree(one, same), agree(one, other)]).toEqual([true, false]);
});

test("the threshold is the share of outputs in the largest camp", () => {
  expect(agree(...[1, 1, 2].map(answer))).toBe(false);
  expect(agree(...[2, 1, 1, 1].map(answer))).toBe(true);
  expect(new InteractionPruner({ consensusThreshold: 0.6 }).hasConsensus([1, 1, 2].map(answer), 1)).toBe(true);
});

test("no round before minRounds has consensus", () => {
  const pruner = new InteractionPruner({ minRounds: 2 });
  expect([1, 2].map((round) => pruner.hasConsensus([7, 7].map(answer), round))).toEqual([false, true]);
});

test("a bare assent counts only when there is one side to take", () => {
  expect(agree(answer(7), "I agree with Agent 1.", "我同意。")).toBe(true);
  expect(agree(answer(7), answer(8), "I agree.", "I agree.", "I agree.")).toBe(false);
});

test("silence and shared doubt are no consensus", () => {
  expect([
    agree(),
    agree("", " "),
    agree("I'm not sure.", "I'm not sure."),
    agree("Error: rate limit exceeded", "Error: rate limit exceeded"),
    agree("I'm sorry, I can't help with that.", "I'm sorry, I can't help with that."),
    agree("不确定。", "不确定。"),
  ]).not.toContain(true);
});

test("the same reasoning agrees exactly when it ends on the same number", () => {
  const text = (n) => `There are 12 boxes with 30 items each. Some are broken. That leaves ${n} items.`;
  const number = fc.integer({ min: -2000, max: 2000 });
  fc.assert(
    fc.property(number, number, (a, b) => agree(text(a), text(b)) === (a === b) && agree(text(a), answer(a))),
    { seed: 1 },
  );
});

test("bad input is named", () => {
  expect(() => agree("a", { text: "b" })).toThrow("outputs[1] must be a string");
  expect(() => new InteractionPruner({ consensusThreshold: 70 })).toThrow(
    "consensusThreshold must be a share from 0 to 1",
  );
});
