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
