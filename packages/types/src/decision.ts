export type DecisionKind = "action" | "judgment" | "confirmation";

export interface Decision {
  kind: DecisionKind;
  /** The tool or command; for a judgment "choose", "find" or "constrain"; for a confirmation "accept" or "reject". */
  action: string;
  /** What it acts on or is about, in the original's words. */
  target?: string;
  /** The short scalars that it rests on: arguments, ids, paths, amounts, settings. */
  values: string[];
  /** The reason that its message states, if any, in the original's words. */
  rationale?: string;
  /** Where its message stands in the payload's list. */
  messageIndex: number;
}

/** A decision that lost values to `maxTokens`. */
export interface Eviction {
  decision: Decision;
  /** The values that no longer appear. */
  values: string[];
}
