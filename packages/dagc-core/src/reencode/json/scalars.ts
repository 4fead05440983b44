/** A number, `true`, `false` or `null`, as JSON spells them. */
export const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null/y;

/** Text that needs no quotes. It cannot end in a colon, which closes a heading. */
export const WORD = /[^\s"[\]{}(),=\p{C}]*[^\s"[\]{}(),=:\p{C}]/uy;

// Wider than LITERAL, because a reader would take `007` or `None` for something other than a string too.
const LOOKS_LITERAL = /^(?:[-+]?[\d.]+(?:e[-+]?\d+)?|true|false|null|none|nan)$/i;

/** Where a match of the sticky `pattern` at `at` ends, or -1. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** The place after the closing quote of the string that opens at `at`, or -1. */
export function quotedEnd(text: string, at: number): number {
  for (let end = text.indexOf('"', at + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text[before] === "\\") before--;
    if ((end - before) % 2 === 1) return end + 1;
  }
  return -1;
}

export const spellKey = (key: string): string => (matchEnd(WORD, key, 0) === key.length ? key : JSON.stringify(key));

export const spellString = (value: string): string =>
  LOOKS_LITERAL.test(value) ? JSON.stringify(value) : spellKey(value);
