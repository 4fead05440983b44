import {
  boundOf,
  type Clause,
  findCondition,
  isContrast,
  isForceful,
  isMeasured,
  isWaiver,
  readClauses,
  settleExceptions,
} from "./clauses.js";
import { type Concept, isChoice, signsOf } from "./lexicon.js";
import type { Marker } from "./markers.js";

/** A concept as one clause speaks of it. */
export interface Term extends Concept {
  clause: number;
  negated: boolean;
  /** The word that a negation is about: "email" in "do not email the customer". */
  head: boolean;
  /** Permitted, or no longer required. */
  waived: boolean;
  /** In a clause that only gives background or a reason. */
  aside: boolean;
  /** In "no deploy before review", review is the condition and the deploy is what waits for it. */
  role?: "condition" | "waits";
  /** For a number or a date. */
  bound?: "upper" | "lower";
}

/** What one sentence demands, apart from its wording. */
export interface Statement {
  text: string;
  terms: Term[];
  markers: ReadonlySet<Marker>;
  /** One thing waits for another. */
  conditional: boolean;
  /** It allows nothing beyond what it names. */
  exclusive: boolean;
  /** It is worded as a demand or a permission, not as a report. */
  directive: boolean;
}

export function readStatement(text: string): Statement {
  const signs = signsOf(text);
  const markers = new Set(signs.filter((sign): sign is Marker => typeof sign === "string"));
  const clauses = readClauses(signs);
  const exclusive = settleExceptions(clauses) || markers.has("only");
  const condition = findCondition(clauses);
  const conditional = condition !== undefined;
  const directive = conditional || markers.has("first") || clauses.some(isForceful);

  const terms: Term[] = [];
  clauses.forEach((clause, at) => {
    const bound = boundOf(clause, conditional);
    // A limit has used up its negation: "not above" is "at most".
    const negated = clause.negated === true && clause !== condition && !(bound && !conditional);
    const head = Math.min(clause.negationAt ?? 0, clause.concepts.length - 1);
    // "May" in "may only", "may up to" and "may after" restricts.
    const waived = isWaiver(clause) && !(clause.markers.has("may") && (exclusive || bound || conditional));
    const background = directive && !conditional && clauses.length > 1 && isBackground(clause, clauses[at + 1]);
    const role = condition && (clause === condition ? "condition" : "waits");
    clause.concepts.forEach((concept, place) => {
      const inverted = concept.inverted === true;
      terms.push({
        key: concept.key,
        family: concept.family,
        side: concept.side,
        measure: concept.measure,
        clause: at,
        negated: negated !== inverted,
        head: inverted || (negated && place === head),
        waived,
        aside: background || clause.opener === "because",
        role,
        bound: isMeasured(concept) ? bound : undefined,
      });
    });
  });
  return { text, terms, markers, conditional, exclusive, directive };
}

function isBackground(clause: Clause, next: Clause | undefined): boolean {
  if (isForceful(clause) || clause.negated || clause.opener === "except" || isContrast(next)) return false;
  return !clause.concepts.some((concept) => isChoice(concept) || isMeasured(concept));
}
