const IDEOGRAPH = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hangul}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Devanagari}\d_]`;
// Hyphenated ids, decimals, versions and times are one word. Scripts without spaces are read a character at a time.
const WORD = new RegExp(String.raw`${LETTER}+(?:-\w+|[.:]\d+)*|${IDEOGRAPH}`, "gu");
const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/nrt])/g;
const SHORTEST_IDENTIFIER = 3;

export const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

/** A word that no one could guess: it has a digit, or is written in snake_case or camelCase. */
export const isIdentifier = (word: string): boolean =>
  word.length >= SHORTEST_IDENTIFIER && /\d|[A-Za-z]_[A-Za-z]|[a-z][A-Z]/.test(word);

/** What a model makes up on the spot, and a history holds only by chance: constants, round numbers and line ranges. */
export const isInvented = (word: string): boolean => /^(?:true|false|null|\d{2,4}(?<=0)|\d+p)$/.test(word);

/** Undoes JSON's escapes, so that text reads the same inside and outside a JSON string. */
export const withoutEscapes = (text: string): string => text.replace(ESCAPE, (found) => JSON.parse(`"${found}"`));

/** Whether `phrase` stands in `text` on its own, and not as a piece of a longer word. */
export function holds(text: string, phrase: string): boolean {
  if (phrase === "") return false;
  const joins = (outer = "", inner = ""): boolean => /\w/.test(outer) && /\w/.test(inner);
  for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
    if (!joins(text[at - 1], phrase[0]) && !joins(text[at + phrase.length], phrase.at(-1))) return true;
  }
  return false;
}
