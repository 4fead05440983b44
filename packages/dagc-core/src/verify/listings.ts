import type { Claim, Turn } from "../link/model.js";
import type { Selection } from "../select/selection.js";

/** The claims that no kept text shows, by the removed round whose mark must list them. */
export function listingsByTurn(selection: Selection): Map<Turn, Claim[]> {
  const listings = new Map<Turn, Claim[]>();
  for (const claim of selection.ledger.decisions.claims) {
    if (!claim.round || !selection.owes(claim) || selection.open[claim.round.index]) continue;
    const listed = listings.get(claim.round);
    if (listed) listed.push(claim);
    else listings.set(claim.round, [claim]);
  }
  return listings;
}
