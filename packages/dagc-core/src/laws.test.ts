import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { frozen } from "./formats/testing/histories.js";
import { BudgetTooSmallError, compress, countPayloadTokens, extractDecisions, verifyNoDecisionLoss } from "./index.js";
import { findGaps } from "./marks.js";
import { readable } from "./testing/chat.js";
import { expectCoreUntouched, expectOwnWords, expectValid, formsOf, isWholeFrom } from "./testing/laws.js";
import { runs } from "./testing/runs.js";

const RUNS = { seed: 7, numRuns: 48 };

const histories = fc.noBias(runs(0, 20)).map(frozen);
const shares = fc.noBias(fc.integer({ min: 1, max: 100 })).map((percent) => percent / 100);
const switches = fc.record(
  {
    keepLast: fc.integer({ min: 1, max: 3 }),
    protectToolCalls: fc.boolean(),
    protectJudgments: fc.boolean(),
    compressProtected: fc.boolean(),
    useCausalSkeleton: fc.boolean(),
  },
  { requiredKeys: [], noNullPrototype: true },
);

const newestTurn = (history) =>
  Math.max(
    2,
    history.findLastIndex(({ role }) => role === "assistant"),
  );
const keysOf = (evictions) =>
  evictions.flatMap(({ decision, values }) => values.map((value) => `${decision.messageIndex} ${value}`));

function smallestBudget(history, options) {
  try {
    compress(history, { ...options, maxTokens: 1 });
  } catch (error) {
    if (error instanceof BudgetTooSmallError) return error.smallestBudget;
    throw error;
  }
}

/** Compresses a seeded sample once, and gives a way to check a statement on all of it. */
function casesOf(limitsFor) {
  const cases = fc.sample(fc.tuple(histories, shares, switches), RUNS).map(([history, share, rest]) => {
    const options = { ...rest, ...limitsFor(history, share, rest) };
    return { history, options, result: compress(history, options) };
  });
  return (check) => {
    for (const { history, options, result } of cases) {
      try {
        check(history, result, options);
      } catch (cause) {
        throw new Error(`compress(${fc.stringify(history)}, ${JSON.stringify(options)})`, { cause });
      }
    }
  };
}

const underTarget = casesOf((_history, targetReduction) => ({ targetReduction }));

/** Budgets run from the smallest that works to the history's size, with more of them near the small end. */
const underBudget = casesOf((history, share, options) => {
  const least = smallestBudget(history, options);
  return { maxTokens: least + Math.floor(share ** 3 * (countPayloadTokens(history) - least)) };
});

describe.each([
  ["a target", underTarget],
  ["a budget", underBudget],
])("under %s", (_, always) => {
  test("law 1: the result is valid, and adds no field", () => always(expectValid));

  test("law 2: the instructions, the task and the newest call are untouched", () => always(expectCoreUntouched));

  test("law 3: all text is its speaker's own, and every gap is marked", () => always(expectOwnWords));

  test("law 3: putting back the lines that the marks name gives the original", () => {
    let checked = 0;
    always((history, { messages, report }) => {
      for (const [at, { role, content }] of messages.entries()) {
        const forms = formsOf(history[report.origins[at]].content).map((form) => form.split("\n"));
        const gaps = findGaps(content ?? "");
        const isCutByLines = gaps.every(({ lines }) => lines) && forms[0].every(({ length }) => length < 200);
        if (role !== "tool" || gaps.length === 0 || !isCutByLines) continue;
        const refilled = (lines) =>
          gaps.reduceRight(
            (text, { start, end, lines: { first, last } }) =>
              text.slice(0, start) + lines.slice(first - 1, last).join("\n") + text.slice(end),
            content,
          );
        expect(forms.some((lines) => refilled(lines).trimEnd() === lines.join("\n").trimEnd())).toBe(true);
        checked++;
      }
    });
    expect(checked).toBeGreaterThan(0);
  });

  test("law 6: equal histories give equal bytes, whatever was compressed in between", () =>
    always((history, result, options) => {
      compress(history.slice(0, -1), { targetReduction: 0.9 });
      expect(JSON.stringify(compress(JSON.parse(JSON.stringify(history)), options))).toBe(JSON.stringify(result));
    }));

  test("law 7: the result is never longer, and the report counts it truly", () =>
    always((history, { messages, report }) => {
      expect(report.originalTokens).toBe(countPayloadTokens(history));
      expect(report.compressedTokens).toBe(countPayloadTokens(messages));
      expect(report.compressedTokens).toBeLessThanOrEqual(report.originalTokens);
    }));

  test("a result that is fed back is not eroded", () =>
    always((_history, { messages }, options) => expect(compress(messages, options).messages).toEqual(messages)));
});

describe("a target", () => {
  test("law 2: leaves the newest turn whole", () =>
    underTarget((history, result) => expect(isWholeFrom(newestTurn(history), history, result)).toBe(true)));

  test("law 2: removes a round with tool calls only for its bulk arguments", () =>
    underTarget((history, { messages }, { protectToolCalls = true }) => {
      const kept = messages.map(({ tool_calls }) => tool_calls);
      const isSlim = (calls) => calls?.every((call) => call.function.name !== "write_file");
      const slim = history.map(({ tool_calls }) => tool_calls).filter(isSlim);
      if (protectToolCalls) expect(kept.filter(isSlim)).toEqual(slim);
    }));

  test("law 4: costs no decision value", () =>
    underTarget((history, { messages, report }) => {
      expect(verifyNoDecisionLoss(history, messages).missing).toEqual([]);
      expect(report).toMatchObject({ evicted: [], shortened: [], decisionsKept: extractDecisions(history).length });
      // These are known from how the runs are made, without the extractor.
      const calls = history.flatMap(({ tool_calls = [] }) =>
        tool_calls.map((call) => JSON.parse(call.function.arguments)),
      );
      const text = readable(messages);
      const named = calls.flatMap(
        ({ path, pattern, url, order_id, 编号 }) => path ?? pattern ?? url ?? order_id ?? 编号 ?? [],
      );
      expect(named.filter((value) => !text.includes(value))).toEqual([]);
    }));

  test("law 4: is met whenever a higher one could be", () =>
    underTarget((history, { report }, options) => {
      const most = compress(history, { ...options, targetReduction: 1 }).report.reduction;
      // The mark that records the target may differ by a token or two.
      const slack = 3 / report.originalTokens;
      if (most - slack >= options.targetReduction)
        expect(report.reduction).toBeGreaterThanOrEqual(options.targetReduction);
    }));
});

describe("a budget", () => {
  test("law 4: is never exceeded", () =>
    underBudget((_history, { messages }, { maxTokens }) =>
      expect(countPayloadTokens(messages)).toBeLessThanOrEqual(maxTokens),
    ));

  test("law 4: reports exactly the decision values that it loses", () =>
    underBudget((history, { messages, report }) => {
      const { missing } = verifyNoDecisionLoss(history, messages);
      const isRule = ({ decision, values }) => !decision.values.includes(values[0]);
      expect(keysOf(report.evicted.filter((eviction) => !isRule(eviction))).sort()).toEqual(keysOf(missing).sort());
      for (const { values } of report.evicted.filter(isRule)) expect(readable(messages)).not.toContain(values[0]);
    }));

  test("law 4: reports it when the newest turn is shortened, and only does that when it must", () =>
    underBudget((history, result, { maxTokens }) => {
      const newest = newestTurn(history);
      if (isWholeFrom(newest, history, result)) return;
      expect(result.report.shortened.some((index) => index >= newest)).toBe(true);
      const alone = countPayloadTokens([...history.slice(0, 2), ...history.slice(newest)]);
      expect(alone + 50).toBeGreaterThan(maxTokens);
    }));

  test("law 4: is refused only when the instructions, the task and the newest call do not fit beside some marks", () =>
    underBudget((history, _result, options) => {
      const maxTokens = smallestBudget(history, options);
      const newest = history.slice(newestTurn(history));
      const needed = countPayloadTokens([...history.slice(0, 2), ...newest.slice(0, 1)]);
      expect(maxTokens).toBeLessThanOrEqual(needed + 20 * newest.length + 40);
      expect(compress(history, { ...options, maxTokens }).report.compressedTokens).toBeLessThanOrEqual(maxTokens);
    }));
});
