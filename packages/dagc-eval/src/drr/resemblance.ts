import { isStopWord } from "../text/stop-words.js";
import { wordsIn } from "../text/words.js";

/** "t" is what is left of "n't". */
const NEGATION = /^(?:no|not|never|t|cannot|without|avoid|except|不|别|没|禁|勿)$/;

/** The words that carry a text's meaning, in lower case. */
export const contentWords = (text: string): Set<string> =>
  new Set(wordsIn(text.toLowerCase()).filter((word) => !isStopWord(word)));

/** The share of the `expected` words that are `found`. Without its "not", a statement is another one, and scores 0. */
export function resemblance(expected: ReadonlySet<string>, found: ReadonlySet<string>): number {
  const missing = [...expected].filter((word) => !found.has(word));
  if (expected.size === 0 || missing.some((word) => NEGATION.test(word))) return 0;
  return 1 - missing.length / expected.size;
}
