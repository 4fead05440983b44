const LOWER = 1;
const UPPER = 2;
const DIGIT = 3;
const SYMBOL = 4;
const BLANK = 5;
const NEWLINE = 6;
const END = 7;
const NOT_ASCII = 8;
const SPACE = 32;
const APOSTROPHE = 39;
const SLASH = 47;
const CONTRACTION = /'(?:[stmdSTMD]|[rvRV][eE]|[lL][lL])/y;

const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const at = [/[a-z]/, /[A-Z]/, /\d/, /\S/, /[^\r\n]/].findIndex((test) => test.test(String.fromCharCode(code)));
  return at < 0 ? NEWLINE : at + 1;
});

function classAt(text: string, at: number): number {
  if (at >= text.length) return END;
  const code = text.charCodeAt(at);
  return code < 128 ? CLASSES[code] : NOT_ASCII;
}

/**
 * Where the o200k_base piece that starts at `from` ends, or -1 when that depends on a character outside ASCII.
 * It gives what the encoding's own pattern gives, several times as fast.
 */
export function asciiPieceEnd(text: string, from: number): number {
  const first = classAt(text, from);
  let at = from + 1;
  let next = classAt(text, at);
  if (first === NOT_ASCII || next === NOT_ASCII) return -1;

  if (first <= UPPER || (next <= UPPER && (first === SYMBOL || first === BLANK))) {
    if (first !== LOWER) while (next === UPPER) next = classAt(text, ++at);
    while (next === LOWER) next = classAt(text, ++at);
    if (next === NOT_ASCII) return -1;
    if (next !== SYMBOL || text.charCodeAt(at) !== APOSTROPHE) return at;
    CONTRACTION.lastIndex = at;
    return CONTRACTION.test(text) ? CONTRACTION.lastIndex : at;
  }

  if (first === DIGIT) {
    while (next === DIGIT && at < from + 3) next = classAt(text, ++at);
    return next === NOT_ASCII ? -1 : at;
  }

  if (first === SYMBOL || (next === SYMBOL && text.charCodeAt(from) === SPACE)) {
    while (next === SYMBOL) next = classAt(text, ++at);
    if (next === NOT_ASCII) return -1;
    while (next === NEWLINE || (next === SYMBOL && text.charCodeAt(at) === SLASH)) next = classAt(text, ++at);
    return at;
  }

  let afterNewline = first === NEWLINE ? at : -1;
  for (; next === BLANK || next === NEWLINE; next = classAt(text, ++at)) if (next === NEWLINE) afterNewline = at + 1;
  if (next === NOT_ASCII) return -1;
  if (afterNewline >= 0) return afterNewline;
  return next === END || at === from + 1 ? at : at - 1;
}
