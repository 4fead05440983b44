/** Stems are hashed into this many slots. A clash only makes two words look a little related. */
export const STEM_SLOTS = 1 << 13;
export const STEMS_PER_WORD = 4;

const SHORTEST_STEM = 3;
const STEM_LETTERS = 5;
const LOWER_CASE_BIT = 32;

const isUpper = (code: number): boolean => code >= 65 && code <= 90;
const isLetter = (code: number): boolean => isUpper(code & ~LOWER_CASE_BIT) || code > 127;

/**
 * Writes the slots of a word's stems to `out`, from `at` on. `retryCount`, `RETRY_LIMIT` and "retrying" share one,
 * which relates what is said in plain words to the identifiers that it is about.
 */
export function writeStems(text: string, from: number, to: number, out: Int32Array, at: number): void {
  let written = 0;
  let hash = 0;
  let letters = 0;
  for (let index = from, previous = 0; index <= to && written < STEMS_PER_WORD; index++) {
    const code = index < to ? text.charCodeAt(index) : 0;
    if (!isLetter(code) || (isUpper(code) && !isUpper(previous))) {
      if (letters >= SHORTEST_STEM) out[at + written++] = 1 + ((hash >>> 8) % (STEM_SLOTS - 1));
      hash = letters = 0;
    }
    if (isLetter(code) && letters++ < STEM_LETTERS) hash = Math.imul(hash ^ (code | LOWER_CASE_BIT), 0x01000193);
    previous = code;
  }
}
