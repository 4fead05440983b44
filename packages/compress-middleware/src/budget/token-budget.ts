import { check, checkOptions, DagcError, EXPECT } from "@dagc/types";
import { SpanStatusCode } from "@opentelemetry/api";
import { instruments } from "../telemetry/instruments.js";
import { ATTRIBUTES, SPANS } from "../telemetry/names.js";
import { tracer } from "../telemetry/record.js";
import { BudgetExceededError, type Overrun } from "./budget-exceeded-error.js";

export interface TokenBudgetOptions {
  /** For all agents together. Default: 50,000. */
  workflowLimit?: number;
  /** For an agent that has no limit of its own. Default: 10,000. */
  perAgentLimit?: number;
  /** Throw `BudgetExceededError` past a limit, rather than only track. Default: false. */
  strict?: boolean;
}

const RULES = { workflowLimit: EXPECT.limit, perAgentLimit: EXPECT.limit, strict: EXPECT.boolean };

/** The rule for an option that takes a budget. */
export const BUDGET = EXPECT.having("consume", "a TokenBudget");

interface Account {
  limit: number;
  used: number;
}

export interface BudgetLine extends Account {
  remaining: number;
  /** `used / limit`, which is above 1 when the budget is overdrawn. */
  utilization: number;
}

/** Counts the tokens of a workflow and of each of its agents against their limits. */
export class TokenBudget {
  readonly strict: boolean;
  readonly #perAgentLimit: number;
  readonly #workflow: Account;
  readonly #agents = new Map<string, Account>();

  constructor(options: TokenBudgetOptions = {}) {
    const { workflowLimit = 50_000, perAgentLimit = 10_000, strict = false } = checkOptions(options, RULES);
    this.#workflow = { limit: workflowLimit, used: 0 };
    this.#perAgentLimit = perAgentLimit;
    this.strict = strict;
  }

  get totalUsed(): number {
    return this.#workflow.used;
  }

  get workflowUtilization(): number {
    return lineOf(this.#workflow).utilization;
  }

  /** Sets an agent's limit. What it has used so far still counts. */
  registerAgent(name: string, limit: number = this.#perAgentLimit): void {
    this.#agents.set(name, { ...this.#accountOf(name), limit: check("limit", limit, EXPECT.limit) });
  }

  /** Records tokens that were spent, also when a strict budget then throws. `output` rides on that error. */
  consume(name: string, tokens: number, output?: unknown): void {
    check("tokens", tokens, EXPECT.amount);
    const account = this.#accountOf(name);
    this.#agents.set(name, account);
    account.used += tokens;
    this.#workflow.used += tokens;
    instruments().budgetUsed.add(tokens, { [ATTRIBUTES.agent]: name });
    instruments().budgetUtilization.record(this.workflowUtilization);
    const overrun = this.#overrun(name, ({ used, limit }) => used > limit);
    this.#settle(name, tokens, overrun, output);
  }

  /** Throws if the budget is strict, and the agent or the workflow has nothing left. */
  assertAvailable(name: string): void {
    const overrun = this.#overrun(name, ({ used, limit }) => used >= limit);
    if (overrun) this.#settle(name, 0, overrun);
  }

  /** What is left of the agent's own limit, or without a name of the workflow's. Never below 0. */
  remaining(name?: string): number {
    return lineOf(name === undefined ? this.#workflow : this.#accountOf(name)).remaining;
  }

  summary(): { workflow: BudgetLine } & Record<string, BudgetLine> {
    const agents = [...this.#agents].map(([name, account]) => [name, lineOf(account)]);
    return { workflow: lineOf(this.#workflow), ...Object.fromEntries(agents) };
  }

  #accountOf(name: string): Account {
    if (check("an agent's name", name, EXPECT.string) === "workflow") {
      throw new DagcError("INVALID_INPUT", 'an agent cannot be named "workflow": the summary uses that for the total');
    }
    return this.#agents.get(name) ?? { limit: this.#perAgentLimit, used: 0 };
  }

  #overrun(agent: string, isOver: (account: Account) => boolean): Overrun | undefined {
    const account = this.#accountOf(agent);
    if (!this.strict) return undefined;
    if (isOver(account)) return { agent, scope: "agent", ...account };
    return isOver(this.#workflow) ? { agent, scope: "workflow", ...this.#workflow } : undefined;
  }

  #settle(agent: string, charged: number, overrun: Overrun | undefined, output?: unknown): void {
    const span = tracer().startSpan(SPANS.budget);
    if (span.isRecording()) {
      span.setAttributes({
        [ATTRIBUTES.agent]: agent,
        [ATTRIBUTES.charged]: charged,
        [ATTRIBUTES.agentRemaining]: this.remaining(agent),
        [ATTRIBUTES.workflowRemaining]: this.remaining(),
        [ATTRIBUTES.utilization]: this.workflowUtilization,
      });
    }
    const error = overrun && new BudgetExceededError(overrun, output);
    if (error) span.setAttribute("error.type", error.code).setStatus({ code: SpanStatusCode.ERROR });
    span.end();
    if (error) throw error;
  }
}

function lineOf({ limit, used }: Account): BudgetLine {
  return { limit, used, remaining: Math.max(0, limit - used), utilization: limit === 0 ? 1 : used / limit };
}
