import { isKeeping } from "../language/lexicon.js";
import type { Statement, Term } from "../language/statement.js";
import { isAlike, isAlternative, isSame, isValue, lookupKeys } from "./relation.js";

export interface Match {
  statement: Statement;
  /** The weighted share of the original's terms that it has. */
  coverage: number;
  /** The weight of those terms. A term that many sentences have weighs less. */
  evidence: number;
  /** One of those terms is in few other sentences. */
  telling: boolean;
  /** How much of it, around those terms, the original accounts for. */
  focus: number;
}

/** With this share of a statement's terms, a sentence is likely on the same subject. */
export const SAME_SUBJECT = 0.6;
/** A term in more sentences than this says little about any of them. It also keeps a search's cost bounded. */
const MOST_POSTINGS = 200;
const MOST_MATCHES = 12;
/** A figure or an alternative alone turns up anywhere. It counts only in a demand of at most this many terms. */
const SHORT_DEMAND = 3;
/** What is left of the weight of a term that four sentences have. */
const RARE = 0.68;
const VALUE_WEIGHT = 1.5;
const ASIDE_WEIGHT = 0.4;
/** A Chinese character outside the lexicon is about half a word. */
const CHARACTER_WEIGHT = 0.5;
/** An alternative shows that a sentence is on the subject, less surely than the word itself. */
const ALTERNATIVE_CREDIT = 0.6;
const OTHER_VALUE_CREDIT = 0.3;

function weightOf(term: Term): number {
  const own = isValue(term) ? VALUE_WEIGHT : term.key.length === 1 ? CHARACTER_WEIGHT : 1;
  return term.aside || isKeeping(term) ? own * ASIDE_WEIGHT : own;
}

const distinct = (terms: Term[]): Term[] => [...new Map(terms.toReversed().map((term) => [term.key, term])).values()];
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Finds the sentences that are about the same thing as a given one. */
export class StatementIndex {
  readonly #postings = new Map<string, Statement[]>();

  constructor(statements: Statement[]) {
    for (const statement of statements) {
      for (const key of statement.terms.flatMap(lookupKeys)) {
        const postings = this.#postings.get(key);
        if (!postings) this.#postings.set(key, [statement]);
        else if (postings.at(-1) !== statement) postings.push(statement);
      }
    }
  }

  /** The weighted share of a statement's terms that any sentence has. */
  shareHeld(original: Statement): number {
    const terms = distinct(original.terms);
    const held = terms.filter((term) => this.#postings.has(lookupKeys(term)[0]));
    return sum(held.map(weightOf)) / sum(terms.map(weightOf));
  }

  /** The sentences that share most with a statement. */
  search(original: Statement, among: (statement: Statement) => boolean = () => true): Match[] {
    const terms = distinct(original.terms);
    const hits = new Map<Statement, number>();
    const weights = terms.map((term) => {
      const lists = lookupKeys(term).map((key) => this.#postings.get(key) ?? []);
      const weight = weightOf(term) / (1 + Math.log(Math.max(1, lists[0].length)) / 3);
      for (const statement of new Set(lists.flatMap((list) => list.slice(-MOST_POSTINGS)))) {
        hits.set(statement, (hits.get(statement) ?? 0) + weight);
      }
      return weight;
    });
    return [...hits]
      .filter(([statement]) => among(statement))
      .sort((a, b) => b[1] - a[1] || a[0].terms.length - b[0].terms.length)
      .slice(0, MOST_MATCHES)
      .flatMap(([statement]) => matchOf(terms, weights, statement) ?? []);
  }
}

function matchOf(terms: Term[], weights: number[], statement: Statement): Match | undefined {
  const credits = terms.map((term) => creditFor(term, statement));
  const anchored = terms.some((term, at) => credits[at] === 1 && term.family !== "number" && !isKeeping(term));
  if (!anchored && !(statement.directive && statement.terms.length <= SHORT_DEMAND)) return undefined;
  const telling = weights.some((weight, at) => credits[at] > 0 && weight >= weightOf(terms[at]) * RARE);
  const evidence = sum(credits.map((credit, at) => credit * weights[at]));
  const shared = credits.filter(Boolean).length;

  const coverage = evidence / sum(weights);

  // One sentence may list several rules. Given a close match, or the same thing forbidden, only its clauses count.
  const mentions = statement.terms.filter((own) => terms.some((term) => isSame(term, own)));
  const sameBan = mentions.some((own) => own.head && terms.some((term) => term.head && isSame(term, own)));
  const clauses = new Set(mentions.map(({ clause }) => clause));
  const listed = mentions.length > 0 && (coverage >= SAME_SUBJECT || sameBan);
  const near = listed ? statement.terms.filter(({ clause }) => clauses.has(clause)) : statement.terms;
  return { statement, coverage, evidence, telling, focus: Math.min(1, shared / distinct(near).length) };
}

function creditFor(term: Term, { terms }: Statement): number {
  if (terms.some((other) => isSame(term, other))) return 1;
  if (term.family === "name" || !terms.some((other) => isAlike(term, other) || isAlternative(term, other))) return 0;
  return isValue(term) ? OTHER_VALUE_CREDIT : ALTERNATIVE_CREDIT;
}
