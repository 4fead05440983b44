import { type Claim, type Turn, textOf } from "../link/model.js";
import type { Listing } from "../marks.js";
import type { Selection } from "../select/selection.js";

/** The claims that nothing else shows, and that the marks for removed rounds must therefore list. */
export const listedClaims = (selection: Selection): Claim[] =>
  selection.ledger.decisions.claims.filter(
    (claim) => claim.round && selection.owes(claim) && !selection.open[claim.round.index],
  );

/** Returns a function that gives what the mark for a run of removed turns lists. */
export function listingsOf(selection: Selection): (run: readonly Turn[]) => Listing {
  const owed = new Map<Turn | undefined, Claim[]>();
  for (const claim of listedClaims(selection))
    (owed.get(claim.round) ?? owed.set(claim.round, []).get(claim.round))?.push(claim);

  return (run) => {
    const listing: Listing = { used: new Map(), noted: new Set(), said: new Set() };
    const usedBy = (action: string): Set<string> => listing.used.get(action) ?? new Set();
    const list = (action: string | undefined, values: readonly string[]): void => {
      const listed = action === undefined ? listing.noted : usedBy(action);
      for (const value of values) listed.add(value);
      if (action !== undefined) listing.used.set(action, listed);
    };
    for (const turn of run) {
      for (const { action, value, negation } of owed.get(turn) ?? []) {
        if (negation?.turn === turn) listing.said.add(textOf(negation).trim());
        else list(action, value === undefined ? [] : [value]);
      }
      if (!selection.recorded.has(turn)) continue;
      for (const { kind, action, values, repeated } of turn.decisions) {
        if (kind === "action" && !repeated) list(action, values);
      }
      for (const block of turn.statements) listing.said.add(textOf(block).trim());
    }
    return listing;
  };
}
