import type { Statement } from "../language/statement.js";
import type { Loss } from "../types.js";
import type { Match, StatementIndex } from "./statement-index.js";
import { compareStatements } from "./verdict.js";

/** What became of a statement. */
export interface Fate {
  status: "kept" | Loss;
  replacement?: string;
}

/** With this much of a statement's terms, a sentence is about the same thing, unless it is about far more. */
export const SAME_SUBJECT = 0.6;
const LEAST_FOCUS = 0.1;
/** A sentence that is largely about those terms needs fewer: a paraphrase swaps words that no lexicon lists. */
const LOOSE_SUBJECT = 0.3;
const LOOSE_FOCUS = 0.25;
/** Sentences this close to the best match are as likely to be the retelling. */
const TIE = 0.15;
/** With this many terms of a sentence in it, a retelling is a quotation or close to one. */
const CLOSE_RETELLING = 6;

const closeness = ({ coverage, focus }: Match): number => coverage + focus / 2;

export function isAbout({ coverage, focus, statement }: Match): boolean {
  if (coverage >= SAME_SUBJECT) return focus >= (statement.directive ? LEAST_FOCUS : LOOSE_FOCUS) || coverage > 0.9;
  return coverage >= LOOSE_SUBJECT && focus >= (statement.directive ? LOOSE_FOCUS : 2 * LOOSE_FOCUS);
}

export function fateOf(original: Statement, index: StatementIndex): Fate {
  const matches = index.search(original).filter(isAbout);
  matches.sort((a, b) => closeness(b) - closeness(a));
  const closest = matches.filter((match) => closeness(match) >= closeness(matches[0]) - TIE);
  // A rule is not kept by a passing mention of its words.
  const candidates = closest.filter(
    ({ statement, focus, evidence }) =>
      statement.directive || !original.directive || focus >= 0.5 || evidence >= CLOSE_RETELLING / 2,
  );
  return fateAmong(
    original,
    candidates.map(({ statement }) => statement),
  );
}

/** Kept if any of the candidates says the same, and otherwise as the first one has it. */
export function fateAmong(original: Statement, candidates: Statement[]): Fate {
  const fates = candidates.map(
    (retold): Fate => ({ status: compareStatements(original, retold), replacement: retold.text }),
  );
  return fates.find(({ status }) => status === "kept") ?? fates[0] ?? { status: "missing" };
}
