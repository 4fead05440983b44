import { expect, test } from "vitest";
import { budgetFor, readRejection } from "./rejection.js";

test.each([
  ["prompt is too long: 250000 tokens > 200000 maximum", 0.72],
  ["prompt is too long: 250000 tokens \\u003e 200000 maximum", 0.72],
  ["input length and `max_tokens` exceed context limit: 200000 + 40000 > 200000, decrease input length", 0.72],
  ["This model's maximum context length is 8000 tokens. However, your messages resulted in 10000 tokens.", 0.72],
  [
    "This model's maximum context length is 9000 tokens. However, you requested 11000 tokens (10000 in the messages, 1000 in the completion).",
    0.72,
  ],
  [
    'Input tokens exceed the configured limit of 272000 tokens. Your messages resulted in 340000 tokens.","code":"context_length_exceeded"',
    0.72,
  ],
  ["The input token count (1250000) exceeds the maximum number of tokens allowed (1000000).", 0.72],
  ["Your input exceeds the context window of this model.", 0.6],
])("%s", (message, fits) => {
  expect(readRejection(400, message)).toEqual({ kind: "tooLong", fits: expect.closeTo(fits) });
});

test("other complaints are not taken for length", () => {
  expect(readRejection(400, "max_tokens: 900000 > 64000, which is the maximum allowed")).toEqual({ kind: "other" });
  expect(readRejection(400, "Invalid 'tools[0].name': string too long")).toEqual({ kind: "other" });
});

test("a growing conversation keeps its budget", () => {
  const budgets = [130_000, 150_000, 190_000].map((tokens) => budgetFor(tokens, 115_000 / tokens + tokens * 1e-8));
  expect(new Set(budgets).size).toBe(1);
  expect(budgets[0]).toBeGreaterThan(100_000);
  expect(budgets[0]).toBeLessThan(115_000);
});
