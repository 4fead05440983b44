import type { Word } from "../text/words.js";
import type { Relation } from "./compare.js";

/** Of the shorter claim's terms, the other must hold more than this share. Half is only a common topic. */
const SHARED_TERMS = 0.5;
/** From this length on, a term matches its longer form (Postgres, PostgreSQL). Shorter ones mislead (Java, Niger). */
const SHORTEST_PREFIX = 6;

/** Whether two claims name the same thing, apart from being for or against it. */
export function compareWording(a: readonly Word[], b: readonly Word[]): Relation {
  const [termsA, termsB] = [a.filter(({ term }) => term), b.filter(({ term }) => term)];
  const [onlyA, onlyB] = [missingFrom(b, termsA), missingFrom(a, termsB)];
  const shared = termsA.filter((word) => !onlyA.includes(word));
  if (termsA.length === 0 || termsB.length === 0) return "unrelated";
  if (onlyA.some(isName) && onlyB.some(isName)) return "differ";
  if (addsName(a, onlyA) || addsName(b, onlyB) || swapsRoles(a, b)) return "differ";
  if (onlyA.length === 0 || onlyB.length === 0) return shared.length > 0 ? "agree" : "unrelated";
  if (inSamePlace(a, onlyA, b, onlyB)) return "differ";
  if (shared.some(isName) && !onlyA.some(isName) && !onlyB.some(isName)) return "agree";
  const isMostlyShared = shared.length > SHARED_TERMS * Math.min(termsA.length, termsB.length);
  const [forksA, forksB] = [forksOf(termsA, onlyA), forksOf(termsB, onlyB)];
  return isMostlyShared && !forksA.some((fork) => forksB.includes(fork)) ? "agree" : "unrelated";
}

/** Another name stands where the first did: "Alice gets 5" and "Bob gets 5", or "March 3" and "April 3". */
export function replacesName(a: readonly Word[], b: readonly Word[]): boolean {
  const [onlyA, onlyB] = [missingFrom(b, a.filter(isName)), missingFrom(a, b.filter(isName))];
  const isPole = ({ text }: Word): boolean => /^[A-Z]+$/.test(text);
  const next = (words: readonly Word[], own: Word[]): string[] =>
    own.map((word) => words[words.indexOf(word) + 1]?.term ?? "");
  const labelsSameFigure = next(a, onlyA).some((term) => /^\d/.test(term) && next(b, onlyB).includes(term));
  return (onlyA.some(isPole) && onlyB.some(isPole)) || labelsSameFigure || inSamePlace(a, onlyA, b, onlyB);
}

/** One sentence twice, but for a figure or a name. Whatever it is that they conclude, it is not the same. */
export function variesValue(a: readonly Word[], b: readonly Word[]): boolean {
  if (a.length !== b.length) return false;
  const changed = [...a.keys()].filter((index) => a[index].term !== b[index].term);
  const isValue = (index: number): boolean =>
    [a, b].every(
      (words) =>
        (/^\d/.test(words[index].text) || (index > 0 && isName(words[index]))) &&
        !/^agent$/i.test(words[index - 1]?.text ?? ""),
    );
  return (
    changed.length > 0 &&
    changed.length <= 2 &&
    changed.every(isValue) &&
    missingFrom(
      b,
      changed.map((index) => a[index]),
    ).length > 0
  );
}

/** A capital or an identifier's punctuation. A capitalised "Adding" or "Frankly" only opens a sentence. */
function isName({ text, term }: Word): boolean {
  return (
    term !== "" &&
    /\p{Lu}|^(?:周|星期).$|^\D.*[\d_./]|\..*\./u.test(text) &&
    !/^[A-Z][a-z]{3,}(?:(?<!j)ing|(?<!Ita)ly)$/.test(text)
  );
}

function missingFrom(others: readonly Word[], words: readonly Word[]): Word[] {
  // The segmenter splits one Chinese phrase in different ways, depending on what stands around it.
  const joined = others.map(({ text }) => text).join("");
  const matches = (a: string, b: string): boolean =>
    a === b ||
    (Math.min(a.length, b.length) >= SHORTEST_PREFIX && !/\d/.test(a + b) && (a.startsWith(b) || b.startsWith(a)));
  return words.filter(({ term }) =>
    /\p{sc=Han}/u.test(term) ? !joined.includes(term) : !others.some((other) => matches(term, other.term)),
  );
}

/** Some words of one claim stand between the same neighbours as other words do in the other. */
function inSamePlace(a: readonly Word[], onlyA: Word[], b: readonly Word[], onlyB: Word[]): boolean {
  const places = placesOf(a, onlyA);
  return placesOf(b, onlyB).some((place) => places.includes(place));
}

/** The shared terms after which a claim goes its own way, or with which it rejoins the other at the start. */
function forksOf(terms: readonly Word[], own: Word[]): string[] {
  return placesOf(terms, own).map((place) => (place.startsWith(" ") ? place : place.replace(/ .*/, "")));
}

function placesOf(words: readonly Word[], own: Word[]): string[] {
  const places: string[] = [];
  const key = (word?: Word): string => (word?.term || word?.text.toLowerCase()) ?? "";
  let before: Word | undefined;
  let open = false;
  for (const word of [...words.filter(({ text }) => !/^(?:an?|the)$/i.test(text)), undefined]) {
    if (word && own.includes(word)) {
      open = true;
    } else {
      if (open) places.push(`${key(before)} ${key(word)}`);
      [before, open] = [word, false];
    }
  }
  return places;
}

/** "Redis and Kafka" is not "Redis". */
function addsName(words: readonly Word[], own: Word[]): boolean {
  return words.some(({ text }, index) => {
    const sides = [words[index - 1], words[index + 1]].filter((word) => word !== undefined).filter(isName);
    return /^(?:and|or|和|或)$/.test(text) && sides.length === 2 && sides.filter((it) => own.includes(it)).length === 1;
  });
}

/** "Alice owes Bob" is not "Bob owes Alice". */
function swapsRoles(a: readonly Word[], b: readonly Word[]): boolean {
  const moved = a.flatMap((word, index) => (word.term === b[index]?.term ? [] : [index]));
  const [first = 0, second = 0] = moved;
  if (a.length !== b.length || moved.length !== 2 || a[first]?.term !== b[second]?.term) return false;
  return a[second]?.term === b[first]?.term && a.slice(first + 1, second).some(({ term }) => term);
}
