import { DagcError } from "@dagc/types";
import { expect, test } from "vitest";
import { BudgetExceededError, TokenBudget } from "../index.js";

test("it tracks the workflow and each agent", () => {
  const budget = new TokenBudget();
  budget.registerAgent("researcher", 15_000);
  budget.consume("researcher", 3_000);
  expect([budget.remaining(), budget.remaining("researcher"), budget.remaining("new")]).toEqual([
    47_000, 12_000, 10_000,
  ]);
  expect([budget.totalUsed, budget.workflowUtilization]).toEqual([3_000, 0.06]);
  expect(budget.summary()).toEqual({
    workflow: { limit: 50_000, used: 3_000, remaining: 47_000, utilization: 0.06 },
    researcher: { limit: 15_000, used: 3_000, remaining: 12_000, utilization: 0.2 },
  });
});

test("by default it only tracks, also past the limit", () => {
  const budget = new TokenBudget({ perAgentLimit: 10 });
  budget.consume("a", 25);
  budget.assertAvailable("a");
  expect(budget.summary().a).toEqual({ limit: 10, used: 25, remaining: 0, utilization: 2.5 });
});

test.each([
  ["agent", { perAgentLimit: 10 }],
  ["workflow", { workflowLimit: 10 }],
])("a strict budget can be used up, throws past the %s's limit, and still counts", (scope, limits) => {
  const budget = new TokenBudget({ ...limits, strict: true });
  budget.consume("a", 10);
  expect(() => budget.assertAvailable("a")).toThrow(BudgetExceededError);
  const overrun = { code: "BUDGET_EXCEEDED", agent: "a", scope, used: 11, limit: 10 };
  expect(() => budget.consume("a", 1)).toThrow(expect.objectContaining(overrun));
  expect([budget.totalUsed, budget.summary().a.used]).toEqual([11, 11]);
});

test("registering again keeps what was used", () => {
  const budget = new TokenBudget();
  budget.consume("a", 5);
  budget.registerAgent("a", 20);
  expect(budget.remaining("a")).toBe(15);
});

test("no name overwrites the summary's total or its prototype", () => {
  const budget = new TokenBudget();
  budget.consume("__proto__", 1);
  expect(Object.keys(budget.summary())).toEqual(["workflow", "__proto__"]);
  expect(() => budget.consume("workflow", 1)).toThrow('cannot be named "workflow"');
});

test.each([-1, Number.NaN, Number.POSITIVE_INFINITY, "5", undefined])("%s tokens are refused, uncounted", (tokens) => {
  const budget = new TokenBudget();
  expect(() => budget.consume("a", tokens)).toThrow(DagcError);
  expect(budget.totalUsed).toBe(0);
});
