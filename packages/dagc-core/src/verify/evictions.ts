import type { Eviction } from "@dagc/types";
import { toDecision } from "../link/decisions.js";
import { type LinkedDecision, textOf } from "../link/model.js";
import { holdsValue } from "../link/values.js";
import type { Selection } from "../select/selection.js";
import { listedClaims } from "./listings.js";

/** The decisions from `firstTurn` on with values, or a user's rule, that neither kept text nor a mark shows. */
export function evictionsOf(selection: Selection, firstTurn = 0): Eviction[] {
  const { decisions } = selection.ledger;
  const listed = new Set(listedClaims(selection).map(({ value }) => value));
  const marks = [...listed].join("\n");
  const isKept = (text: string): boolean => decisions.blocksHolding(text).some(({ index }) => selection.kept[index]);
  const lost = new Map<LinkedDecision, Set<string>>();
  for (const claim of decisions.claims) {
    const { value } = claim;
    if (value === undefined || selection.shows(claim) || listed.has(value)) continue;
    const resting = claim.decisions.filter(({ block }) => block.turn.index >= firstTurn);
    if (resting.length === 0 || isKept(value)) continue;
    if (holdsValue(marks, value)) continue;
    for (const decision of resting) lost.set(decision, (lost.get(decision) ?? new Set<string>()).add(value));
  }
  // "Do not delete db-7" is gone with its sentence, however often db-7 is named elsewhere.
  for (const decision of decisions.all) {
    const { action, block } = decision;
    if (action !== "constrain" || block.source !== "user" || block.turn.index < firstTurn) continue;
    if (selection.kept[block.index] || lost.has(decision)) continue;
    const rule = textOf(block).trim();
    if (!isKept(rule)) lost.set(decision, new Set([rule]));
  }
  return [...lost]
    .sort(([a], [b]) => a.index - b.index)
    .map(([decision, values]) => ({ decision: toDecision(decision), values: [...values] }));
}
