import { type Claim, type Turn, textOf } from "../link/model.js";
import { emptyListing, type Listing } from "../marks.js";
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
    const listing = emptyListing();
    const list = (action: string | undefined, values: readonly string[], failed = false): void => {
      const actions = failed ? listing.failed : listing.used;
      const listed = action === undefined ? listing.noted : (actions.get(action) ?? new Set());
      for (const value of values) listed.add(value);
      if (action !== undefined) actions.set(action, listed);
    };
    for (const turn of run) {
      const { name } = turn.entries[0].message;
      if (name !== undefined && turn.kind === "round") listing.speakers.add(name);
      for (const { action, value, negation, decisions } of owed.get(turn) ?? []) {
        const failed = decisions.findLast(({ block }) => block.turn === turn)?.failed;
        if (negation?.turn === turn) listing.said.add(textOf(negation).trim());
        else list(action, value === undefined ? [] : [value], failed);
      }
      if (!selection.recorded.has(turn)) continue;
      for (const { kind, action, values, repeated, failed } of turn.decisions) {
        if (kind === "action" && !repeated) list(action, values, failed);
      }
      for (const block of turn.statements) listing.said.add(textOf(block).trim());
    }
    return listing;
  };
}
