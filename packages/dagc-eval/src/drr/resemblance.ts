import { isStopWord } from "../text/stop-words.js";
import { wordsIn } from "../text/words.js";

/** "t" is what is left of "n't". */
const NEGATION = /^(?:no|not|never|t|cannot|without|avoid|except|不|别|没|禁|勿)$/;

/** The words that carry a text's meaning, in lower case. */
export const contentWords = (text: string): Set<string> =>
  new Set(wordsIn(text.toLowerCase()).filter((word) => !isStopWord(word)));

/** Without its "not", a statement is another one. */
export const keepsNegations = (expected: ReadonlySet<string>, found: ReadonlySet<string>): boolean =>
  [...expected].every((word) => found.has(word) || !NEGATION.test(word));

/** The share of the `expected` words that are `found`, or 0 when a negation is not. */
export function resemblance(expected: ReadonlySet<string>, found: ReadonlySet<string>): number {
  const shared = [...expected].filter((word) => found.has(word)).length;
  return shared > 0 && keepsNegations(expected, found) ? shared / expected.size : 0;
}
