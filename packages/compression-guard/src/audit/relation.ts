import type { Concept } from "../language/lexicon.js";
import { fileNameOf } from "../language/words.js";

/** Families whose members are all different things. In the others, a different side is the opposite choice. */
const OPEN_FAMILIES = new Set(["number", "weekday", "month", "year", "identifier", "name"]);

export function isValue({ family }: Concept): boolean {
  return family !== undefined && OPEN_FAMILIES.has(family);
}

export function isSame(a: Concept, b: Concept): boolean {
  if (a.measure && b.measure) return a.measure === b.measure;
  if (a.key === b.key) return true;
  if (a.family === "identifier" || b.family === "identifier") return isTailOf(a.key, b.key) || isTailOf(b.key, a.key);
  return false;
}

function isTailOf(short: string, long: string): boolean {
  return long.endsWith(short) && long[long.length - short.length - 1] === "/";
}

/** Such as "delete" and "modify": not the same, but on one side. */
export function isAlike(a: Concept, b: Concept): boolean {
  return a.family !== undefined && a.family === b.family && a.side === b.side && !isValue(a);
}

export function isAlternative(a: Concept, b: Concept): boolean {
  return a.family !== undefined && a.family === b.family && !isSame(a, b) && !isAlike(a, b);
}

/** The keys under which a concept can be found by those that are the same, alike or its alternatives. */
export function lookupKeys(concept: Concept): string[] {
  const { key, family, measure } = concept;
  if (measure) return [key, measure];
  if (family === "identifier") return [fileNameOf(key)];
  return family && !isValue(concept) ? [key, `family ${family}`] : [key];
}
