import { isKeeping, type Statement, type Term } from "../language/statement.js";
import type { Loss } from "../types.js";
import { isAlike, isAlternative, isSame, isValue } from "./relation.js";

export type Verdict = "kept" | Exclude<Loss, "missing">;

/** A word that picks a side, such as "private" or "delete", says more about a clause's direction than its nouns do. */
const SIDED_VOTE = 4;

/** Whether a sentence that is about the same thing as `original` also says the same. */
export function compareStatements(original: Statement, retold: Statement): Verdict {
  const demands = original.terms.filter((term) => !term.aside);
  const pairs = demands.map(
    (term): Pair => [term, retold.terms.filter((other) => isSame(term, other) || isAlike(term, other))],
  );
  const added = retold.terms.filter(
    (other) => !original.terms.some((term) => isSame(term, other) || isAlike(term, other)),
  );

  if (isLifted(pairs) || hasTurnedBound(pairs)) return "contradicted";
  const verdict = original.conditional || retold.conditional ? compareConditions(original, retold, pairs) : undefined;
  if (verdict && verdict !== "kept") return verdict;
  if (!verdict && isReversed(original, retold, pairs, added)) return "contradicted";
  return hasOtherValue(pairs, added) || isWidened(original, retold, pairs, added) ? "changed" : "kept";
}

/** A term of the original, and its mentions in the retelling. */
type Pair = [Term, Term[]];

function isLifted(pairs: Pair[]): boolean {
  const shared = pairs.filter(([, found]) => found.length > 0);
  const lifted = shared.filter(([term, found]) => !term.waived && found.every(({ waived }) => waived));
  // What a rule asks for may well be called allowed. What it forbids may not.
  return lifted.length * 2 >= shared.length && lifted.length > 0;
}

function hasTurnedBound(pairs: Pair[]): boolean {
  return pairs.some(
    ([{ bound }, found]) => bound && found.length > 0 && found.every((other) => other.bound && other.bound !== bound),
  );
}

function compareConditions(original: Statement, retold: Statement, pairs: Pair[]): Verdict | undefined {
  const shared = pairs.filter(([, found]) => found.length > 0);
  if (original.conditional && retold.conditional) {
    const swapped = shared.filter(([term, found]) => found.every(({ role }) => role !== term.role));
    const roles = new Set(swapped.map(([{ role }]) => role));
    return roles.size === 2 && swapped.length * 2 > shared.length ? "contradicted" : "kept";
  }
  if (!original.conditional) {
    // "X needs Y" and "no X without Y" are one rule, but a flat ban that gains a way round it is not.
    return shared.some(([term]) => term.negated) ? undefined : "kept";
  }
  const conditions = shared.filter(([{ role }]) => role === "condition");
  if (conditions.some(([, found]) => found.every(({ negated, waived }) => negated || waived))) {
    return shared.every(([term, found]) => term.role === "condition" || found.some(({ negated }) => negated)) &&
      shared.some(([{ negated }]) => negated)
      ? "kept"
      : "contradicted";
  }
  const demanded = ["must", "need", "only"].some((marker) => (retold.markers as ReadonlySet<string>).has(marker));
  if (conditions.length > 0 && demanded) return "kept";
  const forbidden = shared.filter(([{ negated }]) => negated);
  if (forbidden.length === 0) return retold.directive || conditions.length === shared.length ? undefined : "changed";
  return forbidden.some(([, found]) => found.some(({ negated }) => negated)) ? "kept" : "contradicted";
}

function isReversed(original: Statement, retold: Statement, pairs: Pair[], added: Term[]): boolean {
  const votes = new Map<number, number>();
  // A limit is worded either way round, as "not above" or "up to", so its negation says nothing.
  const limits = (statement: Statement): Set<number> =>
    new Set(statement.terms.filter(({ bound }) => bound).map(({ clause }) => clause));
  const [ownLimits, theirLimits] = [limits(original), limits(retold)];
  for (const [term, mentions] of pairs) {
    const found = mentions.filter(({ clause }) => !(ownLimits.has(term.clause) && theirLimits.has(clause)));
    const rivals =
      mentions.length > 0 || isValue(term) ? [] : added.filter((other) => isAlternative(term, other) && !other.aside);
    let vote = 0;
    if (found.length > 0) {
      const agrees = found.some(({ negated }) => negated === term.negated);
      vote = (agrees ? 1 : -1) * (term.family && !isKeeping(term) ? 2 : 1);
    } else if (rivals.some(({ negated }) => negated !== term.negated)) vote = SIDED_VOTE;
    else if (rivals.length > 0 && term.family === "=keep" && !term.negated) vote = -SIDED_VOTE;
    else if (rivals.some(isKeeping)) vote = -SIDED_VOTE;
    votes.set(term.clause, (votes.get(term.clause) ?? 0) + vote);
  }
  const tallies = [...votes.values()];
  const total = tallies.reduce((sum, tally) => sum + tally, 0);
  return total < 0 || tallies.some((tally) => tally < -1);
}

function hasOtherValue(pairs: Pair[], added: Term[]): boolean {
  return pairs.some(([term, found]) => {
    if (found.length > 0 || term.family === "=keep") return false;
    const rivals = added.filter((other) => isAlternative(term, other));
    if (term.family === "number") return true;
    return rivals.length > 0 && rivals.every(({ negated }) => negated === term.negated);
  });
}

/** "Only A" became "A or B", or "A as well". */
function isWidened(original: Statement, retold: Statement, pairs: Pair[], added: Term[]): boolean {
  if (!original.exclusive) return false;
  const gained = added.some(
    (other) =>
      !other.negated &&
      other.family !== "name" &&
      other.family !== "=keep" &&
      pairs.some(([term]) => isAlternative(term, other)),
  );
  return (
    (gained && retold.markers.has("and")) ||
    (!retold.exclusive && retold.markers.has("also") && !retold.markers.has("not"))
  );
}
