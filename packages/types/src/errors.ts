export type ErrorCode =
  | "INVALID_OPTION"
  | "INVALID_INPUT"
  | "UNKNOWN_FORMAT"
  | "LIMIT_EXCEEDED"
  | "BUDGET_TOO_SMALL"
  | "DECISION_LOSS"
  | "UNSUPPORTED_VERSION"
  | (string & Record<never, never>);

/** Every error that a dagc package throws on purpose. The message names the cause and the place. */
export class DagcError extends Error {
  override name = "DagcError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** What cannot be cut is larger than the budget. */
export class BudgetTooSmallError extends DagcError {
  override name = "BudgetTooSmallError";
  /** The smallest budget that works, in tokens. */
  readonly smallestBudget: number;

  constructor(message: string, smallestBudget: number) {
    super("BUDGET_TOO_SMALL", message);
    this.smallestBudget = smallestBudget;
  }
}
