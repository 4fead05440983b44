import type { Eviction } from "@dagc/types";
import { toDecision } from "../link/decisions.js";
import type { LinkedDecision } from "../link/model.js";
import { holdsValue } from "../link/values.js";
import type { Selection } from "../select/selection.js";
import { listedClaims } from "./listings.js";

/** The decisions from `firstTurn` on with values that neither kept text nor a mark shows. */
export function evictionsOf(selection: Selection, firstTurn = 0): Eviction[] {
  const { decisions } = selection.ledger;
  const listed = new Set(listedClaims(selection).map(({ value }) => value));
  const marks = [...listed].join("\n");
  const lost = new Map<LinkedDecision, Set<string>>();
  for (const claim of decisions.claims) {
    const { value } = claim;
    if (value === undefined || selection.shows(claim) || listed.has(value)) continue;
    const resting = claim.decisions.filter(({ block }) => block.turn.index >= firstTurn);
    if (resting.length === 0 || decisions.blocksHolding(value).some(({ index }) => selection.kept[index])) continue;
    if (holdsValue(marks, value)) continue;
    for (const decision of resting) lost.set(decision, (lost.get(decision) ?? new Set<string>()).add(value));
  }
  return [...lost]
    .sort(([a], [b]) => a.index - b.index)
    .map(([decision, values]) => ({ decision: toDecision(decision), values: [...values] }));
}
