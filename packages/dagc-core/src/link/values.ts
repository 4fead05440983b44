/** Longer than this is a payload, not a value. */
export const LONGEST_VALUE = 200;

const CANDIDATE =
  /`([^`\n]{1,80})`|[「《“]([^「」《》“”\n]{1,40})[」》”]|(?:[$€£¥]|--?)?[\w~./\u00c0-\u024f\u0400-\u04ff](?:[\w~./:@=+%#?&*\u00c0-\u024f\u0400-\u04ff-]|(?<=\d),(?=\d{3}))*/g;
const TRAILING_PUNCTUATION = ".:?*-=&#";
const VALUE =
  /\d.|.\d|[^\W_]_+[^\W_]|[a-z][A-Z]|\w[@=]\w|\w\w\.[A-Za-z]\w|\w\w\.[chmrRsS]$|\/\w+\.[A-Za-z]|^[~.]*\/\w|\w\/\w.*\/\w|^--\w\w|^[A-Z]{3,}$/;
const ORDINAL = /^\d+(?:st|nd|rd|th)$/;

/** The ids, paths, URLs, settings, figures and quoted terms in a text, each once, in order. */
export function findValues(text: string): string[] {
  const values = new Set<string>();
  for (const { 0: word, 1: code, 2: quoted, index } of text.matchAll(CANDIDATE)) {
    if (code ?? quoted) {
      if (/[\p{L}\d]/u.test(word)) values.add((code ?? quoted).trim());
      continue;
    }
    if (word.length > LONGEST_VALUE) continue;
    let end = word.length;
    while (end > 0 && TRAILING_PUNCTUATION.includes(word[end - 1])) end--;
    const value = word.slice(0, end);
    // Capitals before a colon label a line, and after `<<` they end a here-document.
    const isSyntax = /^[A-Z]+:$/.test(word) || /<<[-\s'"]*$/.test(text.slice(Math.max(0, index - 5), index));
    if (VALUE.test(value) && !ORDINAL.test(value) && !isSyntax) values.add(value);
  }
  return [...values];
}

const isWordChar = (char = ""): boolean => /\w/.test(char);

/** Whether `text` holds `value` as itself, and not as a piece of a longer word or number. */
export function holdsValue(text: string, value: string): boolean {
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
    const joinedBefore = isWordChar(value[0]) && isWordChar(text[at - 1]) && text[at - 2] !== "\\";
    const joinedAfter = isWordChar(value.at(-1)) && isWordChar(text[at + value.length]);
    if (!joinedBefore && !joinedAfter) return true;
  }
  return false;
}
