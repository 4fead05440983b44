import { isChoice, isKeeping } from "../language/lexicon.js";
import type { Statement, Term } from "../language/statement.js";
import type { Loss } from "../types.js";
import { isAlike, isAlternative, isSame, isValue } from "./relation.js";

type Verdict = "kept" | Exclude<Loss, "missing">;

/** A word that picks a side, such as "private" or "delete", says more about a clause's direction than its nouns do. */
const SIDED_VOTE = 8;
const HEAD_VOTE = 3;
/** A summary may shorten a longer sentence by leaving out some of its names. */
const SHORT_STATEMENT = 10;

/** Whether a sentence that is about the same thing as `original` also says the same. */
export function compareStatements(original: Statement, retold: Statement): Verdict {
  const demands = original.terms.filter((term) => !term.aside);
  const pairs = demands.map(
    (term): Pair => [term, retold.terms.filter((other) => isSame(term, other) || isAlike(term, other))],
  );
  // One sentence of a summary often lists several rules.
  const clauses = new Set(
    pairs.flatMap(([, found]) => found.flatMap(({ clause }) => [clause - 1, clause, clause + 1])),
  );
  const added = retold.terms.filter(
    (other) =>
      (clauses.size === 0 || clauses.has(other.clause)) &&
      !original.terms.some((term) => isSame(term, other) || isAlike(term, other)),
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
  const demanded = ["must", "need", "only", "first"].some((marker) =>
    (retold.markers as ReadonlySet<string>).has(marker),
  );
  const nowForbidden = shared.some(
    ([term, found]) => term.role === "waits" && !term.negated && found.every(({ negated }) => negated),
  );
  if (conditions.length > 0 && nowForbidden) return "contradicted";
  if (conditions.length > 0 && demanded) return "kept";
  const forbidden = shared.filter(([{ negated }]) => negated);
  if (forbidden.length === 0) return retold.directive || conditions.length === shared.length ? undefined : "changed";
  return forbidden.some(([, found]) => found.some(({ negated }) => negated)) ? "kept" : "contradicted";
}

function isReversed(original: Statement, retold: Statement, pairs: Pair[], added: Term[]): boolean {
  if (
    (keeps(original) && keeps(retold)) ||
    saysItTheOtherWayRound(original, retold) ||
    saysItTheOtherWayRound(retold, original)
  )
    return false;
  // A limit is worded either way round, as "not above" or "up to", so its verbs and its negation say nothing.
  const limits = ({ terms }: Statement): Set<number> =>
    new Set(terms.filter(({ bound }) => bound).map(({ clause }) => clause));
  const [ownLimits, theirLimits] = [limits(original), limits(retold)];
  const votes = new Map<number, number>();
  for (const [term, found] of pairs) {
    if (ownLimits.has(term.clause) && theirLimits.size > 0) continue;
    const vote = found.length > 0 ? voteOfMentions(term, found) : voteOfAlternatives(term, added);
    votes.set(term.clause, (votes.get(term.clause) ?? 0) + vote);
  }
  const tallies = [...votes.values()];
  return tallies.reduce((sum, tally) => sum + tally, 0) < 0 || tallies.some((tally) => tally < -1);
}

/** All that it demands is that something stays as it is. */
function keeps({ terms }: Statement): boolean {
  const acts = terms.filter((term) => term.family === "=keep" && !term.aside);
  const onlyKeeps = acts.every((term) => isKeeping(term) !== term.negated && !term.waived);
  return acts.length > 0 && onlyKeeps && terms.every((term) => !term.head || acts.includes(term));
}

function voteOfMentions(term: Term, found: Term[]): number {
  const agrees = found.some(({ negated }) => negated === term.negated);
  // Named both as wanted and as unwanted, it takes no side.
  if (agrees && found.some(({ negated }) => negated !== term.negated) && !term.head) return 0;
  const telling = term.head || found.some(({ head }) => head) || isChoice(term);
  return (agrees ? 1 : -1) * (telling ? HEAD_VOTE : 1);
}

/** "Do not share" agrees with "private", and "move" disagrees with "stay". */
function voteOfAlternatives(term: Term, added: Term[]): number {
  const rivals = isValue(term) ? [] : added.filter((other) => isAlternative(term, other) && !other.aside);
  if (rivals.some(({ negated }) => negated !== term.negated)) return SIDED_VOTE;
  return rivals.length > 0 && term.family === "=keep" ? -SIDED_VOTE : 0;
}

/**
 * "Must not leave the EU" is "stays in the EU": one sentence forbids an act that the other never names, and the other
 * keeps or confines the same things. A ban on changing something also agrees with a bare demand for it.
 */
function saysItTheOtherWayRound(negative: Statement, positive: Statement): boolean {
  const head = negative.terms.find((term) => term.head && term.negated && !term.aside);
  if (!head || positive.terms.some(({ negated, waived }) => negated || waived)) return false;
  if (positive.terms.some((term) => isSame(head, term) || isAlike(head, term))) return false;
  if (positive.exclusive || positive.terms.some(isKeeping)) return !isValue(head) && !isKeeping(head);
  // "Must not show" and "must redact": where the verbs differ as well as the negation, they are likely opposites.
  const unshared = positive.terms.filter((term) => !negative.terms.some((other) => isSame(term, other)));
  if (head.side !== "=change")
    return (
      !isValue(head) &&
      head.key.startsWith("=") &&
      positive.markers.has("must") &&
      unshared.some(({ key }) => !key.startsWith("="))
    );
  return unshared.length === 0 && positive.directive;
}

function hasOtherValue(pairs: Pair[], added: Term[]): boolean {
  return pairs.some(([term, found]) => {
    if (found.length > 0 || term.family === "=keep") return false;
    const rivals = added.filter((other) => isAlternative(term, other));
    if (rivals.length > 0) return term.family === "number" || rivals.every(({ negated }) => negated === term.negated);
    if (!isValue(term) || pairs.length > SHORT_STATEMENT) return false;
    // "One" is often no more than an article, and what is turned down need not be named again.
    if (term.family === "number") return term.key !== "number 1" || term.bound !== undefined;
    return added.length > 0 && !(term.negated && pairs.some(([{ negated }]) => !negated));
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
