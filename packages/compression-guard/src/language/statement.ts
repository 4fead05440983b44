import { type Concept, type Sign, signsOf } from "./lexicon.js";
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

interface Clause {
  markers: Set<Marker>;
  concepts: Concept[];
  /** What opened it. */
  opener?: Sign;
  negated?: boolean;
  /** How many concepts came before its negation. */
  negationAt?: number;
}

const MEASURED = new Set(["number", "weekday", "month"]);
const BOUNDS: readonly Marker[] = ["above", "below", "atMost", "atLeast"];
const FORCEFUL: readonly Marker[] = ["not", "shun", "must", "need", "may", "waive", "only", "use", "atMost", "atLeast"];
const OPENERS = new Set<Sign>([
  "comma",
  "stop",
  "joint",
  "because",
  "insteadOf",
  "without",
  "before",
  "after",
  "until",
  "except",
]);
const SEQUENCE = new Set<Sign | undefined>(["before", "after", "until", "beforeThat", "afterThat"]);

const isMeasured = (sign: Sign | undefined): boolean => typeof sign === "object" && MEASURED.has(sign.family ?? "");
const hasAny = ({ markers }: Pick<Statement, "markers">, some: readonly Marker[]): boolean =>
  some.some((marker) => markers.has(marker));

export function readStatement(text: string): Statement {
  const signs = signsOf(text).map(inContext);
  const markers = new Set(signs.filter((sign): sign is Marker => typeof sign === "string"));
  const clauses = clausesOf(signs);
  clauses.forEach((clause, at) => {
    dropAuxiliaryKeep(clause);
    clause.negated = isNegated(clause, clauses, at);
  });
  const exclusive = settleExceptions(clauses) || markers.has("only");
  const condition = findCondition(clauses);
  const forceful = (clause: Clause): boolean => hasAny(clause, FORCEFUL) || clause.concepts.some(isKeeping);
  const directive = clauses.some(forceful) || markers.has("first") || condition !== undefined;

  const terms = clauses.flatMap((clause, at): Term[] => {
    const bound = boundOf(clause, condition !== undefined);
    const isCondition = clause === condition;
    const plain =
      !forceful(clause) &&
      !clause.concepts.some(isChoice) &&
      !clause.negated &&
      !bound &&
      !clause.concepts.some(isMeasured);
    const negated = clause.negated === true && !isCondition && !(bound && !condition);
    const head = Math.min(clause.negationAt ?? 0, clause.concepts.length - 1);
    const waived = isWaiver(clause) && !(clause.markers.has("may") && (exclusive || bound || condition));
    const aside =
      clause.opener === "because" ||
      (directive &&
        clauses.length > 1 &&
        !isContrast(clauses[at + 1]) &&
        plain &&
        !condition &&
        clause.opener !== "except");
    const role = condition && (isCondition ? "condition" : "waits");
    return clause.concepts.map((concept, place) => ({
      key: concept.key,
      family: concept.family,
      side: concept.side,
      measure: concept.measure,
      clause: at,
      negated: negated !== (concept.inverted === true),
      head: concept.inverted === true || (negated && place === head),
      waived,
      aside,
      role,
      bound: isMeasured(concept) ? bound : undefined,
    }));
  });
  return { text, terms, markers, conditional: condition !== undefined, exclusive, directive };
}

export function isKeeping({ key }: Concept): boolean {
  return key === "=keep";
}

/** One of a set of alternatives, such as "aisle" or "French". */
export function isChoice({ family }: Concept): boolean {
  return family?.startsWith("=") === true && family !== "=keep";
}

/** In "keep it private" and "keep it unchanged", keeping is not what is asked. */
function dropAuxiliaryKeep(clause: Clause): void {
  const others = clause.concepts.filter((concept) => !isKeeping(concept));
  if (others.length === clause.concepts.length) return;
  const unchanged = clause.markers.has("not") && others.at(-1)?.key === "=change";
  if (!unchanged && !hasAny(clause, ["shun", ...BOUNDS])) return;
  clause.concepts = others;
  clause.markers.add("must");
}

/** Beside a time, "before" and "after" compare rather than set a condition. */
function inContext(sign: Sign, at: number, signs: Sign[]): Sign {
  if (typeof sign === "object") return signs[at - 1] === "lacking" ? { ...sign, inverted: true } : sign;
  if (sign === "until" && signs[at - 1] === "without") return "and";
  if (sign === "before" || sign === "after") {
    return isMeasured(signs[at + 1]) ? (sign === "before" ? "below" : "above") : sign;
  }
  if (sign === "beforeThat" || sign === "afterThat") {
    return signs.slice(Math.max(0, at - 2), at).some(isMeasured) ? (sign === "beforeThat" ? "below" : "above") : sign;
  }
  return sign;
}

function clausesOf(signs: Sign[]): Clause[] {
  const clauses: Clause[] = [];
  let current: Clause = { markers: new Set(), concepts: [] };
  const open = (opener: Sign): void => {
    if (current.concepts.length > 0) {
      clauses.push(current);
      current = { markers: new Set(), concepts: [], opener };
    } else if (opener !== "comma" && opener !== "stop" && !SEQUENCE.has(current.opener)) {
      // A label such as "Forbidden:" governs what follows it. "Not without X" and "not before X" keep their "not".
      if (current.markers.has("not") && opener !== "joint") clauses.push(current);
      current = { markers: clauses.at(-1) === current ? new Set() : current.markers, concepts: [], opener };
    }
  };
  signs.forEach((sign, at) => {
    if (typeof sign === "object") current.concepts.push(sign);
    else if (sign === "beforeThat" || sign === "afterThat") {
      current.opener = sign;
      open("comma");
    } else if (OPENERS.has(sign) || (sign === "and" && startsDemand(signs, at + 1))) open(sign);
    else {
      // Chinese needs no comma in "without review, do not release".
      if ((sign === "not" || sign === "shun") && current.opener === "without") open("comma");
      if (sign === "not" || sign === "shun") current.negationAt ??= current.concepts.length;
      current.markers.add(sign as Marker);
    }
  });
  const last = clauses.at(-1);
  if (current.concepts.length > 0 || !last || SEQUENCE.has(current.opener)) clauses.push(current);
  // As in "Force pushes: forbidden".
  else if (!hasAny(last, FORCEFUL)) for (const marker of current.markers) last.markers.add(marker);
  return clauses;
}

/** The end of "X, not Y", which makes X the demand. */
function isContrast(clause: Clause | undefined): boolean {
  if (clause?.opener === "insteadOf") return true;
  return (
    clause?.opener === "comma" && clause.negationAt === 0 && clause.markers.size === 1 && clause.concepts.length <= 3
  );
}

function startsDemand(signs: Sign[], at: number): boolean {
  const sign = signs[at];
  return typeof sign === "object" ? isKeeping(sign) : FORCEFUL.includes(sign as Marker);
}

function isWaiver({ markers, negated }: Clause): boolean {
  const need = markers.has("need") && !markers.has("must");
  return (
    !negated && (markers.has("waive") || (need && markers.has("not")) || (markers.has("may") && !markers.has("not")))
  );
}

function isNegated(clause: Clause, clauses: Clause[], at: number): boolean {
  const { markers, opener } = clause;
  if (opener === "insteadOf" || opener === "without") return true;
  if (markers.has("need") && !markers.has("must") && markers.has("not")) return false;
  if (markers.has("not") !== markers.has("shun")) return true;
  // The later items of "never use A, B or C".
  const continues = (item: Clause): boolean => item.opener === "comma" && !hasAny(item, FORCEFUL);
  if (!continues(clause) || !clauses[at - 1]?.negated) return false;
  const rest = clauses.slice(at, at + 8);
  const end = rest.findIndex((item) => !continues(item));
  return rest.slice(0, end < 0 ? undefined : end).some((item) => item.markers.has("and"));
}

/** "Nothing except X" is "only X", and "anything except X" is "not X". Tells whether it was the former. */
function settleExceptions(clauses: Clause[]): boolean {
  const at = clauses.findIndex(({ opener }) => opener === "except");
  const [exception, main] = [clauses[at], clauses[at - 1] ?? clauses[at + 1]];
  if (!exception) return false;
  const exclusive = main?.negated === true || exception.negated === true;
  exception.negated = !exclusive;
  if (main) main.negated = false;
  return exclusive;
}

/** The clause that names what has to happen first. */
function findCondition(clauses: Clause[]): Clause | undefined {
  const at = clauses.findIndex(
    ({ opener }, place) =>
      SEQUENCE.has(opener) ||
      (opener === "without" && clauses.some((other, i) => i !== place && other.negated && other.opener !== "without")),
  );
  const subordinate = clauses[at];
  if (!subordinate) return undefined;
  // "No sugar after dinner" is a plain ban: nothing lifts it.
  if (subordinate.opener === "after" && clauses[at - 1]?.negated && !clauses[at - 1].markers.has("only"))
    return undefined;
  if (subordinate.opener !== "before" && subordinate.opener !== "beforeThat") return subordinate;
  const main =
    subordinate.opener === "beforeThat" ? (clauses[at + 1] ?? clauses[at - 1]) : (clauses[at - 1] ?? clauses[at + 1]);
  if (!main) return undefined;
  return main.negated ? subordinate : main;
}

function boundOf(clause: Clause, conditional: boolean): Term["bound"] {
  const { markers, concepts, negated } = clause;
  if (!hasAny(clause, BOUNDS) || !concepts.some(isMeasured)) return undefined;
  if (markers.has("atMost")) return "upper";
  if (markers.has("atLeast")) return "lower";
  return markers.has("above") === (negated === true && !conditional) ? "upper" : "lower";
}
