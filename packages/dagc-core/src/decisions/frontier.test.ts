import { expect, test } from "vitest";
import { compress, countPayloadTokens, decisionLossFrontier } from "../index.js";
import { assistant, busywork, OPENING, user } from "../testing/chat.js";

const history = [
  ...OPENING,
  assistant("I decided to use queue_v2."),
  user("And then?"),
  assistant("Shall I retry JOB-4471?"),
  user("Yes."),
  ...busywork("night", 30, 2),
];

test("each point is what compress gives at that budget, and loss falls as the budget grows", () => {
  const points = decisionLossFrontier(history, [150, 250, 700, 100_000]);
  for (const { budget, fits, tokens, decisionsLost } of points) {
    const { report } = compress(history, { maxTokens: budget });
    expect([fits, tokens, decisionsLost]).toEqual([true, report.compressedTokens, report.evicted.length]);
  }
  const losses = points.map(({ loss }) => loss);
  expect(losses).toEqual(losses.toSorted((a, b) => b - a));
  expect(losses[0]).toBeGreaterThan(0);
  expect(points.at(-1)).toMatchObject({ tokens: countPayloadTokens(history), loss: 0 });
});

test("a budget that is too small gives the smallest form, where actions weigh 2, judgments 1.5 and confirmations 1", () => {
  const [point] = decisionLossFrontier(history, [1]);
  const weightLost = 29 * 2 + 1.5 + 1;
  expect(point).toMatchObject({ fits: false, decisionsLost: 31, weightLost, loss: weightLost / (weightLost + 2) });
});

test("a history with no decisions loses none", () => {
  expect(decisionLossFrontier([], [10])).toMatchObject([{ tokens: 0, loss: 0 }]);
});

test.each([[500], [[0]], [["500"]], [undefined]])("%j is no list of budgets", (budgets) => {
  expect(() => decisionLossFrontier(history, budgets)).toThrow(expect.objectContaining({ code: "INVALID_OPTION" }));
});
