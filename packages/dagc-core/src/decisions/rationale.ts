import type { Decision, View } from "@dagc/types";
import { readPayload } from "../formats/read.js";
import type { RuledOut } from "../link/ruled-out.js";
import { decisionLedger, type FormatOption } from "./extract.js";

export interface RationaleCandidate extends RuledOut {
  /** The message of the decision that it explains. */
  decisionMessageIndex: number;
  /** The message that rules the option out. */
  messageIndex: number;
}

export interface RationaleOptions extends FormatOption {
  /** Also give the options that are ruled out in their decision's own message. Default: true. */
  includeSameMessage?: boolean;
}

/** A ruled-out option explains a decision in its own message, or else the next one. */
export function candidatesIn(view: View, decisions?: readonly Decision[]): RationaleCandidate[] {
  const { all } = decisionLedger(view).decisions;
  const rulings = all.filter(({ ruledOut }) => ruledOut);
  const keyOf = ({ messageIndex, action, target }: Decision): string => `${messageIndex} ${action} ${target}`;
  const bareRulings = new Set(rulings.filter(({ action }) => action !== "choose").map(keyOf));
  const places = (decisions ?? all)
    .filter((decision) => !bareRulings.has(keyOf(decision)))
    .map(({ messageIndex }) => messageIndex)
    .sort((a, b) => a - b);
  let next = 0;
  return rulings.flatMap(({ ruledOut, messageIndex }) => {
    while (places[next] < messageIndex) next++;
    return ruledOut?.reason ? { ...ruledOut, decisionMessageIndex: places[next] ?? messageIndex, messageIndex } : [];
  });
}

/**
 * The options that were ruled out, with the reason for each. `compress` keeps them.
 * @example extractRationaleCandidates(history, extractDecisions(history))
 */
export function extractRationaleCandidates(
  history: unknown,
  decisions?: readonly Decision[],
  { includeSameMessage = true, format }: RationaleOptions = {},
): RationaleCandidate[] {
  return candidatesIn(readPayload(history, { format }), decisions).filter(
    ({ messageIndex, decisionMessageIndex }) => includeSameMessage || messageIndex !== decisionMessageIndex,
  );
}
