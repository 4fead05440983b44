import type { Item } from "../items/item.js";
import { readStatement, type Statement } from "../language/statement.js";
import type { Loss } from "../types.js";
import { type Match, SAME_SUBJECT, type StatementIndex } from "./statement-index.js";
import type { Survivors } from "./survivors.js";
import { compareStatements } from "./verdict.js";

/** What became of a statement. */
export interface Fate {
  status: "kept" | Loss;
  replacement?: string;
}

/** About three telling terms. With so many in common, it does not matter what else a sentence says. */
const AMPLE_EVIDENCE = 2.5;
/** Fewer will do, since a paraphrase swaps words that no lexicon lists, if the sentence is largely about those. */
const LOOSE_SUBJECT = 0.3;
const DEMAND_FOCUS = 0.25;
const REPORT_FOCUS = 0.5;
/** Less than one word that is rare in the summary is chance. */
const LEAST_EVIDENCE = 0.95;
/** A report, unlike a demand, has to share more than one word. */
const ONE_TERM = 1.25;
/** Sentences this close to the best match are as likely to be the retelling. */
const TIE = 0.15;
/** Below this closeness, a sentence that says something else is about something else. */
const SURELY_ABOUT = 0.7;
/** A request is retold if this share of its terms is. */
const GIST = 0.5;
/** A longer sentence has too many clauses for its negations to be compared. */
const MOST_COMPARED_TERMS = 16;
/** Up to here, a sentence that is no rule states one fact, which can be misquoted. */
const MOST_FACT_TERMS = 6;

const KEPT: Fate = { status: "kept" };
const MISSING: Fate = { status: "missing" };

/** Nothing when the item says too little to be judged. */
export function fateOfItem({ text, test, kind }: Item, survivors: Survivors): Fate | undefined {
  if (test === "value") return survivors.holds(text) ? KEPT : MISSING;
  if (survivors.sentences.has(text)) return test === "not-misquoted" ? undefined : KEPT;
  const statement = readStatement(text);
  const { length } = statement.terms;
  if (length < (kind === "constraint" && test === "meaning" ? 1 : 2)) return undefined;
  if (test === "not-misquoted") return length <= MOST_FACT_TERMS ? misquotation(statement, survivors.index) : undefined;
  if (test === "gist") return survivors.index.shareHeld(statement) >= GIST ? KEPT : MISSING;
  const fate = fateOf(statement, survivors.index);
  // A choice is often retold as the work that followed from it.
  if (kind === "decision" && fate.status === "missing" && survivors.index.shareHeld(statement) >= GIST) return KEPT;
  return length > MOST_COMPARED_TERMS && fate.status === "contradicted" && isRambling(statement) ? KEPT : fate;
}

const isRambling = ({ terms }: Statement): boolean => (terms.at(-1)?.clause ?? 0) > 2;
const closeness = ({ coverage, focus }: Match): number => coverage + focus / 2;

function isAbout({ coverage, focus, evidence, telling, statement }: Match): boolean {
  if (coverage >= SAME_SUBJECT && evidence >= AMPLE_EVIDENCE) return true;
  if (coverage < LOOSE_SUBJECT || ((evidence < LEAST_EVIDENCE || !telling) && coverage < SAME_SUBJECT)) return false;
  if (statement.directive) return focus >= DEMAND_FOCUS;
  return focus >= REPORT_FOCUS && (coverage >= SAME_SUBJECT || evidence > ONE_TERM);
}

/** The sentences that retell a statement, if any do, the closest first. */
export function retellingsOf(
  original: Statement,
  index: StatementIndex,
  among?: (statement: Statement) => boolean,
): Match[] {
  const matches = index.search(original, among).filter(isAbout);
  matches.sort((a, b) => closeness(b) - closeness(a));
  return matches.filter((match) => closeness(match) >= closeness(matches[0]) - TIE);
}

function fateOf(original: Statement, index: StatementIndex): Fate {
  const retellings = retellingsOf(original, index);
  const fate = fateAmong(original, retellings);
  const [closest] = retellings;
  return fate.status === "kept" || (closest && closeness(closest) >= SURELY_ABOUT) ? fate : MISSING;
}

/** A near copy with another value in it. */
function misquotation(original: Statement, index: StatementIndex): Fate | undefined {
  const close = retellingsOf(original, index).filter(
    ({ coverage, focus }) => Math.min(coverage, focus) >= SAME_SUBJECT,
  );
  const fate = fateAmong(original, close);
  return fate.status === "changed" ? fate : undefined;
}

/** Kept if any of the candidates says the same, and otherwise as the first one has it. */
export function fateAmong(original: Statement, candidates: { statement: Statement }[]): Fate {
  const fates = candidates.map(
    ({ statement }): Fate => ({ status: compareStatements(original, statement), replacement: statement.text }),
  );
  return fates.find(({ status }) => status === "kept") ?? fates[0] ?? MISSING;
}
