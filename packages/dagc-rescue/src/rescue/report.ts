import { type Block, partOf, toDecision } from "@dagc/core/engine";
import { ATTRIBUTES, type Decision, SPANS } from "@dagc/types";
import { trace } from "@opentelemetry/api";

export interface Rescue {
  /** The value that was mentioned. */
  value: string;
  /** Where its evidence stands in the input. */
  messageIndex: number;
  /** The decision that produced the evidence, or that it states. */
  decision?: Decision;
  tokens: number;
  /** `appended` to the newest tool result, which leaves the cache whole, or `restored` in its place. */
  how: "appended" | "restored";
}

export interface RescueOutcome {
  rescued: Rescue[];
  /** Mentioned values whose evidence does not fit in `maxTokens`. */
  unrescuable: Omit<Rescue, "how">[];
}

/** The decision that produced a value's evidence, or that the evidence states. */
export function ownerOf(value: string, { passage, turn }: Block): Decision | undefined {
  return (
    turn.decisions.find(({ block }) => partOf(block.passage) === passage.entry.call) ??
    turn.decisions.find(({ values }) => values.includes(value)) ??
    turn.decisions.at(-1)
  );
}

export function describeRescue(value: string, evidence: readonly Block[]): Omit<Rescue, "how"> {
  const newest = evidence[evidence.length - 1];
  const owner = ownerOf(value, newest);
  const { message } = newest.passage.entry;
  const tokens = evidence.reduce((sum, block) => sum + block.tokens, 0);
  return { value, messageIndex: message.origin, decision: owner && toDecision(owner), tokens };
}

export function recordRescues({ rescued, unrescuable }: RescueOutcome): void {
  if (rescued.length + unrescuable.length === 0) return;
  const attributes = { [ATTRIBUTES.rescued]: rescued.length, [ATTRIBUTES.evictions]: unrescuable.length };
  trace.getTracer("dagc").startSpan(SPANS.rescue, { attributes }).end();
}
