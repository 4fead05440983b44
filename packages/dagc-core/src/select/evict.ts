import type { Claim } from "../link/model.js";
import type { Selection } from "./selection.js";

export const DECISION_WEIGHTS = { action: 2, judgment: 1.5, confirmation: 1 } as const;

/** Gives up the listings that do not fit in `room`: those of the lightest and oldest decisions first. */
export function evict(selection: Selection, room: number): void {
  const { round, decisions } = selection.ledger;
  if (room <= 0) for (const claim of decisions.claims) selection.waive(claim);
  if (selection.owed <= Math.max(0, room)) return;
  const value = ({ decisions: resting, tokens }: Claim): number =>
    resting.reduce((sum, { kind, block }) => sum + DECISION_WEIGHTS[kind] / (1 + round - block.turn.round), 0) /
    (tokens + 1);
  const ranked = decisions.claims
    .filter((claim) => selection.owes(claim) && claim.tokens > 0)
    .map((claim) => ({ claim, value: value(claim) }));
  for (const { claim } of ranked.sort((a, b) => a.value - b.value)) {
    if (selection.owed <= room) break;
    selection.waive(claim);
    if (claim.target) selection.waive(claim.target);
  }
}
