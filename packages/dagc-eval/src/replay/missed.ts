import type { Passage } from "../text/passage.js";
import type { Message } from "../transcript.js";
import { type Facts, quotes } from "./facts.js";

// A value is of use only with something that says what it is: two of the six words on either side of it.
const REACH = 6;
const COMPANIONS = 2;

/** For each place where `value` stands, the other words near it. */
function surroundings(passages: readonly Passage[], value: string): string[][] {
  const found: string[][] = [];
  for (const { words } of passages) {
    for (let at = words.indexOf(value); at >= 0; at = words.indexOf(value, at + 1)) {
      found.push([...new Set(words.slice(Math.max(0, at - REACH), at + REACH + 1))].filter((word) => word !== value));
    }
  }
  return found;
}

/** The facts that `sent` no longer shows. A bare list of values shows none of them. */
export function missedFacts(facts: Facts, history: readonly Message[], sent: readonly Message[]): string[] {
  const originals = new Set(history.map(({ passage }) => passage));
  const passages = sent.map(({ passage }) => passage);
  const untouched = passages.filter((passage) => originals.has(passage));

  function isShown(value: string): boolean {
    const hasValue = (passage: Passage): boolean => passage.hasWord(value);
    if (untouched.some(hasValue)) return true;
    const before = surroundings([...originals].filter(hasValue), value);
    return surroundings(passages.filter(hasValue), value).some((now) =>
      before.some((then) => then.filter((word) => now.includes(word)).length >= Math.min(COMPANIONS, then.length)),
    );
  }
  return [...facts.values.filter((value) => !isShown(value)), ...facts.lines.filter((line) => !quotes(sent, line))];
}
