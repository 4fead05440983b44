import type { Statement, Term } from "../language/statement.js";
import { isAlike, isAlternative, isSame, isValue, lookupKeys } from "./relation.js";

export interface Match {
  statement: Statement;
  /** The weighted share of the original's terms that it has. */
  coverage: number;
  /** The weight of those terms. */
  evidence: number;
  /** The share of its own terms that the original accounts for. */
  focus: number;
}

/** A term in more sentences than this says nothing about any of them. It also keeps a search's cost bounded. */
const MOST_POSTINGS = 200;
const MOST_MATCHES = 12;
const SHORT_DEMAND = 3;
const VALUE_WEIGHT = 1.5;
const ASIDE_WEIGHT = 0.4;
/** A Chinese character outside the lexicon is about half a word. */
const CHARACTER_WEIGHT = 0.5;
/** An alternative shows that a sentence is on the subject, less surely than the word itself. */
const ALTERNATIVE_CREDIT = 0.6;

function weightOf(term: Term): number {
  const own = isValue(term) ? VALUE_WEIGHT : term.key.length === 1 ? CHARACTER_WEIGHT : 1;
  return term.aside ? own * ASIDE_WEIGHT : own;
}

/** Finds the sentences that are about the same thing as a given one. */
export class StatementIndex {
  readonly #postings = new Map<string, Statement[]>();

  add(statement: Statement): void {
    for (const key of statement.terms.flatMap(lookupKeys)) {
      const postings = this.#postings.get(key);
      if (!postings) this.#postings.set(key, [statement]);
      else if (postings.at(-1) !== statement) postings.push(statement);
    }
  }

  has(term: Term): boolean {
    return this.#postings.has(lookupKeys(term)[0] as string);
  }

  /** The closest sentences, best first. */
  search(original: Statement): Match[] {
    const terms = [...new Map(original.terms.toReversed().map((term) => [term.key, term])).values()];
    const hits = new Map<Statement, number>();
    const weights = terms.map((term) => {
      const lists = lookupKeys(term).map((key) => this.#postings.get(key) ?? []);
      const weight = weightOf(term) / (1 + Math.log(Math.max(1, lists[0]?.length ?? 1)) / 3);
      for (const list of lists) {
        for (const statement of list.slice(-MOST_POSTINGS)) hits.set(statement, (hits.get(statement) ?? 0) + weight);
      }
      return weight;
    });
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return [...hits]
      .sort((a, b) => b[1] - a[1] || a[0].terms.length - b[0].terms.length)
      .slice(0, MOST_MATCHES)
      .map(([statement]) => {
        const credits = terms.map((term) => creditFor(term, statement));
        // A figure or an alternative alone turns up anywhere, unless it stands in a short demand.
        const anchored = terms.some((term, at) => credits[at] === 1 && term.family !== "number");
        if (!anchored && !(statement.directive && statement.terms.length <= SHORT_DEMAND)) credits.fill(0);
        const evidence = credits.reduce((sum, credit, at) => sum + credit * (weights[at] as number), 0);
        const focus = credits.filter(Boolean).length / new Set(statement.terms.map(({ key }) => key)).size;
        return { statement, coverage: evidence / total, evidence, focus };
      })
      .sort((a, b) => b.coverage - a.coverage);
  }
}

function creditFor(term: Term, { terms }: Statement): number {
  if (terms.some((other) => isSame(term, other))) return 1;
  const related = terms.some((other) => isAlike(term, other) || isAlternative(term, other));
  return related && term.family !== "name" ? (isValue(term) ? ALTERNATIVE_CREDIT / 2 : ALTERNATIVE_CREDIT) : 0;
}
