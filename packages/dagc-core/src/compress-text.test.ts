import { expect, test } from "vitest";
import { compressText, countTokens } from "./index.js";
import { log } from "./testing/chat.js";
import { Dice } from "./testing/dice.js";
import { formsOf, isExcerpt } from "./testing/laws.js";
import { Texts } from "./testing/texts.js";

test("a text that fits comes back as it is", () => {
  const text = log("build", 20);
  expect(compressText(text, { maxTokens: countTokens(text) })).toBe(text);
  expect(compressText("", { maxTokens: 1 })).toBe("");
});

test.each(["log", "listing", "hits", "json", "page", "failure"])(
  "a %s becomes an excerpt inside the budget",
  (kind) => {
    const dice = new Dice(5);
    for (let run = 0; run < 15; run++) {
      const text = new Texts(dice)[kind]();
      const maxTokens = dice.between(12, 12 + countTokens(text));
      const shortened = compressText(text, { maxTokens });
      expect(countTokens(shortened)).toBeLessThanOrEqual(maxTokens);
      expect(formsOf(text).some((form) => isExcerpt(shortened, form))).toBe(true);
    }
  },
);

test("the one line that differs outlasts a thousand that are alike", () => {
  const passed = (from) => Array.from({ length: 500 }, (_, at) => `check ${(from + at) % 7} passed in good time`);
  const failure = "FAILED tests/cart.py::test_total - AssertionError: 41 != 42";
  expect(compressText([...passed(0), failure, ...passed(3)].join("\n"), { maxTokens: 150 })).toContain(failure);
});

test("the budget is counted by the given tokenizer", () => {
  const { length } = compressText(log("build", 200), { maxTokens: 900, tokenizer: (text) => text.length });
  expect(length).toBeLessThanOrEqual(900);
  expect(length).toBeGreaterThan(600);
});

test.each([
  [{ maxTokens: 1 }, "BUDGET_TOO_SMALL"],
  [{ maxTokens: -1 }, "INVALID_OPTION"],
  [{}, "INVALID_OPTION"],
])("%j is refused as %s", (options, code) => {
  expect(() => compressText(log("build", 50), options)).toThrow(expect.objectContaining({ code }));
});

test("anything but a text is refused", () => {
  expect(() => compressText(["a"], { maxTokens: 9 })).toThrow(expect.objectContaining({ code: "INVALID_INPUT" }));
});
