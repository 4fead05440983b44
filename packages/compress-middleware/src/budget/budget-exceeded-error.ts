import { DagcError } from "@dagc/types";

export interface Overrun {
  agent: string;
  /** Whose limit was reached. */
  scope: "agent" | "workflow";
  used: number;
  limit: number;
}

/** A strict budget is overdrawn, or has nothing left for an agent that was about to start. */
export class BudgetExceededError extends DagcError implements Overrun {
  override name = "BudgetExceededError";
  readonly agent: string;
  readonly scope: Overrun["scope"];
  readonly used: number;
  readonly limit: number;
  /** The output that overdrew the budget. It is paid for, so it is not thrown away. */
  declare readonly output?: unknown;

  constructor({ agent, scope, used, limit }: Overrun, output?: unknown) {
    const whose = scope === "agent" ? `agent "${agent}"` : `the workflow, at agent "${agent}",`;
    super("BUDGET_EXCEEDED", `${whose} has used ${used} tokens of its budget of ${limit}`);
    this.agent = agent;
    this.scope = scope;
    this.used = used;
    this.limit = limit;
    // Not enumerable, so that logging the error does not log the conversation.
    Object.defineProperty(this, "output", { value: output });
  }
}
