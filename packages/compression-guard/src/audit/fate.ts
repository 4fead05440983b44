import type { Statement } from "../language/statement.js";
import type { Loss } from "../types.js";
import type { Match, StatementIndex } from "./statement-index.js";
import { compareStatements } from "./verdict.js";

/** What became of a statement. */
export interface Fate {
  status: "kept" | Loss;
  replacement?: Statement;
}

/** With this much of a statement's terms, a sentence is about the same thing. */
const SAME_SUBJECT = 0.6;
/** A short sentence that is mostly about those terms needs fewer: a paraphrase swaps words that no lexicon lists. */
const LOOSE_SUBJECT = 0.3;
const LOOSE_FOCUS = 0.25;
/** Sentences this close to the best match are as likely to be the retelling. */
const TIE = 0.15;

function isAbout({ coverage, focus, statement }: Match): boolean {
  if (coverage >= SAME_SUBJECT) return focus >= 0.1 || coverage > 0.9;
  return coverage >= LOOSE_SUBJECT && focus >= (statement.directive ? LOOSE_FOCUS : 2 * LOOSE_FOCUS);
}

export function fateOf(original: Statement, index: StatementIndex): Fate {
  const matches = index.search(original).filter(isAbout);
  const score = ({ coverage, focus }: Match): number => coverage + focus / 2;
  const best = Math.max(...matches.map(score));
  const closest = matches.filter((match) => score(match) >= best - TIE).sort((a, b) => score(b) - score(a));
  return fateAmong(
    original,
    closest.map(({ statement }) => statement),
  );
}

/** Kept if any of the candidates says the same, else as the first one has it. */
export function fateAmong(original: Statement, candidates: Statement[]): Fate {
  const fates = candidates.map((replacement) => ({ status: compareStatements(original, replacement), replacement }));
  return fates.find(({ status }) => status === "kept") ?? fates[0] ?? { status: "missing" };
}
