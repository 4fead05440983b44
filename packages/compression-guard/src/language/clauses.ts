import { type Concept, isKeeping, type Sign } from "./lexicon.js";
import type { Marker } from "./markers.js";

export interface Clause {
  markers: Set<Marker>;
  concepts: Concept[];
  /** What opened it. */
  opener?: Sign;
  negated?: boolean;
  /** How many concepts came before its negation. */
  negationAt?: number;
}

const LONGEST_LIST = 8;
const LONGEST_CONTRAST = 3;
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

export const isMeasured = (sign: Sign | undefined): boolean =>
  typeof sign === "object" && MEASURED.has(sign.family ?? "");
const hasAny = ({ markers }: Clause, some: readonly Marker[]): boolean => some.some((marker) => markers.has(marker));

/** Splits a sentence's signs into clauses, and settles which of them are negated. */
export function readClauses(signs: Sign[]): Clause[] {
  const clauses = clausesOf(signs.map(inContext));
  clauses.forEach((clause, at) => {
    dropAuxiliaryKeep(clause);
    clause.negated = isNegated(clause, clauses, at);
  });
  return clauses;
}

export const isForceful = (clause: Clause): boolean => hasAny(clause, FORCEFUL) || clause.concepts.some(isKeeping);

/** In "keep it private" and "keep it unchanged", keeping is not what is asked. */
function dropAuxiliaryKeep(clause: Clause): void {
  if (!clause.concepts.some(isKeeping)) return;
  const others = clause.concepts.filter((concept) => !isKeeping(concept));
  const unchanged = clause.markers.has("not") && clause.concepts[clause.negationAt ?? -1]?.key === "=change";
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
export function isContrast(clause: Clause | undefined): boolean {
  if (clause?.opener === "insteadOf") return true;
  return (
    clause?.opener === "comma" &&
    clause.negationAt === 0 &&
    clause.markers.size === 1 &&
    clause.concepts.length <= LONGEST_CONTRAST
  );
}

function startsDemand(signs: Sign[], at: number): boolean {
  const sign = signs[at];
  return typeof sign === "object" ? isKeeping(sign) : FORCEFUL.includes(sign as Marker);
}

export function isWaiver({ markers, negated }: Clause): boolean {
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
  const rest = clauses.slice(at, at + LONGEST_LIST);
  const end = rest.findIndex((item) => !continues(item));
  return rest.slice(0, end < 0 ? undefined : end).some((item) => item.markers.has("and"));
}

/** "Nothing except X" is "only X", and "anything except X" is "not X". Tells whether it was the former. */
export function settleExceptions(clauses: Clause[]): boolean {
  const at = clauses.findIndex(({ opener }) => opener === "except");
  const [exception, main] = [clauses[at], clauses[at - 1] ?? clauses[at + 1]];
  if (!exception) return false;
  const exclusive = main?.negated === true || exception.negated === true;
  exception.negated = !exclusive;
  if (main) main.negated = false;
  return exclusive;
}

/** The clause that names what has to happen first. */
export function findCondition(clauses: Clause[]): Clause | undefined {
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

export function boundOf(clause: Clause, conditional: boolean): "upper" | "lower" | undefined {
  const { markers, concepts, negated } = clause;
  if (!hasAny(clause, BOUNDS) || !concepts.some(isMeasured)) return undefined;
  if (markers.has("atMost")) return "upper";
  if (markers.has("atLeast")) return "lower";
  return markers.has("above") === (negated === true && !conditional) ? "upper" : "lower";
}
