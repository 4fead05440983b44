const LOWER = 1;
const UPPER = 2;
const DIGIT = 3;
const SYMBOL = 4;
const BLANK = 5;
const NEWLINE = 6;
const END = 7;
const FOREIGN = 8;
const SPACE = 32;
const APOSTROPHE = 39;
const SLASH = 47;
const CONTRACTION = /'(?:[stmdSTMD]|[rvRV][eE]|[lL][lL])/y;

const CLASS_TESTS = [
  [LOWER, /[a-z]/],
  [UPPER, /[A-Z]/],
  [DIGIT, /\d/],
  [NEWLINE, /[\r\n]/],
  [BLANK, /\s/],
  [FOREIGN, /[\p{L}\p{N}\p{M}\p{Cs}]/u],
] as const;
/** Filled as characters are met. */
const CLASSES = new Uint8Array(0x10000);

function classify(code: number): number {
  CLASSES[code] = CLASS_TESTS.find(([, test]) => test.test(String.fromCharCode(code)))?.[0] ?? SYMBOL;
  return CLASSES[code];
}

function classAt(text: string, at: number): number {
  if (at >= text.length) return END;
  const code = text.charCodeAt(at);
  return CLASSES[code] || classify(code);
}

/**
 * Where the o200k_base piece that starts at `from` ends, or -1 when that depends on a letter or digit outside ASCII.
 * It gives what the encoding's own pattern gives, several times as fast.
 */
export function quickPieceEnd(text: string, from: number): number {
  const first = classAt(text, from);
  let at = from + 1;
  let next = classAt(text, at);
  if (first === FOREIGN || next === FOREIGN) return -1;

  if (first <= UPPER || (next <= UPPER && (first === SYMBOL || first === BLANK))) {
    if (first !== LOWER) while (next === UPPER) next = classAt(text, ++at);
    while (next === LOWER) next = classAt(text, ++at);
    if (next === FOREIGN) return -1;
    if (next !== SYMBOL || text.charCodeAt(at) !== APOSTROPHE) return at;
    CONTRACTION.lastIndex = at;
    return CONTRACTION.test(text) ? CONTRACTION.lastIndex : at;
  }

  if (first === DIGIT) {
    while (next === DIGIT && at < from + 3) next = classAt(text, ++at);
    return next === FOREIGN ? -1 : at;
  }

  if (first === SYMBOL || (next === SYMBOL && text.charCodeAt(from) === SPACE)) {
    while (next === SYMBOL) next = classAt(text, ++at);
    if (next === FOREIGN) return -1;
    while (next === NEWLINE || (next === SYMBOL && text.charCodeAt(at) === SLASH)) next = classAt(text, ++at);
    return at;
  }

  let afterNewline = first === NEWLINE ? at : -1;
  for (; next === BLANK || next === NEWLINE; next = classAt(text, ++at)) if (next === NEWLINE) afterNewline = at + 1;
  if (next === FOREIGN) return -1;
  if (afterNewline >= 0) return afterNewline;
  return next === END || at === from + 1 ? at : at - 1;
}
