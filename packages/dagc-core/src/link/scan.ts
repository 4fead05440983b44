/** What a word looks like where it stands. */
export const Shape = {
  /** Not a word but a whole line, long enough to be quoted. */
  line: 1 << 0,
  digit: 1 << 1,
  letter: 1 << 2,
  /** snake_case or camelCase. */
  compound: 1 << 3,
  inPath: 1 << 4,
  fileName: 1 << 5,
  /** Capitalised in the middle of a sentence. */
  name: 1 << 6,
  capitals: 1 << 7,
  /** A whole quoted string, field or cell. */
  scalar: 1 << 8,
  lineNumber: 1 << 9,
  called: 1 << 10,
  /** Two characters of a script that has no spaces. */
  ideographs: 1 << 11,
  /** The whole of a tool argument. */
  argument: 1 << 12,
  /** A number that ends in zero, which is more often made up than copied. */
  round: 1 << 13,
} as const;

/** Receives a fact by its hash: the words themselves are never allocated. */
export interface FactSink {
  add(hash: number, shape: number, text: string, from: number, to: number): void;
}

const SHORTEST_QUOTABLE_LINE = 24;
const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

const OTHER = 0;
const LOWER = 1;
const UPPER = 2;
const DIGIT = 3;
const UNDERSCORE = 4;
const IDEOGRAPH = 5;
const UNKNOWN = 6;
const CLASS_TESTS = [
  [IDEOGRAPH, /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u],
  [UPPER, /\p{Lu}/u],
  [LOWER, /[\p{L}\p{M}]/u],
  [DIGIT, /\d/],
  [UNDERSCORE, /_/],
] as const;
/** Filled as characters are met; most of the table never is. */
const CLASSES = new Uint8Array(0x10000).fill(UNKNOWN);

function classify(code: number): number {
  CLASSES[code] = CLASS_TESTS.find(([, test]) => test.test(String.fromCharCode(code)))?.[0] ?? OTHER;
  return CLASSES[code];
}

const classOf = (code: number): number => (CLASSES[code] === UNKNOWN ? classify(code) : CLASSES[code]);
const codeAt = (text: string, at: number): number => (at >= 0 && at < text.length ? text.charCodeAt(at) : NEWLINE);
const mix = (hash: number, code: number): number => Math.imul(hash ^ code, FNV_PRIME);

const [
  TAB,
  NEWLINE,
  SPACE,
  QUOTE,
  APOSTROPHE,
  OPENING,
  COMMA,
  HYPHEN,
  DOT,
  SLASH,
  ZERO,
  COLON,
  EQUALS,
  BACKSLASH,
  BAR,
] = [..."\t\n \"'(,-./0:=\\|"].map((char) => char.charCodeAt(0));
const isEscapeLetter = (code: number): boolean => code === 110 || code === 116 || code === 114;

/** Reports every word and quotable line of `text` from `start` to `end`. `known` is added to each word's shape. */
export function scanFacts(text: string, start: number, end: number, sink: FactSink, known = 0): void {
  let lineHash = 0;
  let lineStart = start;
  let lineWords = 0;
  for (let at = start; at <= end; ) {
    const code = at < end ? text.charCodeAt(at) : NEWLINE;
    const kind = classOf(code);
    if (kind === OTHER) {
      if (code === NEWLINE) {
        // Two characters stand for what precedes the first word, such as a comment sign.
        if (lineWords > 0 && at - lineStart + 2 >= SHORTEST_QUOTABLE_LINE)
          sink.add(lineHash, Shape.line, text, lineStart, at);
        lineWords = 0;
      }
      at += code === BACKSLASH && at + 1 < end && isEscapeLetter(text.charCodeAt(at + 1)) ? 2 : 1;
      continue;
    }

    const from = at;
    let hash = FNV_BASIS;
    let shape = 0;
    if (kind === IDEOGRAPH) {
      const next = ++at < end ? text.charCodeAt(at) : NEWLINE;
      if (classOf(next) !== IDEOGRAPH) continue;
      hash = mix(mix(hash, code), next);
      shape = Shape.ideographs;
    } else {
      let seen = 0;
      for (let before = OTHER; at < end; at++) {
        const char = text.charCodeAt(at);
        const now = classOf(char);
        if (now === IDEOGRAPH || (now === OTHER && !joinsWord(char, classOf(codeAt(text, at + 1))))) break;
        if (now === UPPER && before === LOWER) shape |= Shape.compound;
        seen |= 1 << now;
        before = now;
        hash = mix(hash, char);
      }
      shape |= shapeOf(text, from, at, kind, seen);
    }

    if (lineWords === 0 && (shape & (Shape.digit | Shape.letter)) === Shape.digit) shape |= Shape.lineNumber;
    else if (lineWords++ === 0) {
      lineStart = from;
      lineHash = mix(Shape.line, hash);
    } else lineHash = mix(lineHash, hash);
    sink.add(hash, shape | known, text, from, at);
  }
}

/** Dates, versions, times and hyphenated ids are one word. */
const joinsWord = (char: number, next: number): boolean =>
  char === HYPHEN ? next !== OTHER && next !== IDEOGRAPH : (char === DOT || char === COLON) && next === DIGIT;

function shapeOf(text: string, from: number, to: number, first: number, seen: number): number {
  const before = codeAt(text, from - 1);
  const after = codeAt(text, to);
  const hasLower = (seen & (1 << LOWER)) !== 0;
  const hasLetter = hasLower || (seen & (1 << UPPER)) !== 0;
  let shape = hasLetter ? Shape.letter : 0;
  if (seen & (1 << DIGIT)) shape |= Shape.digit;
  if (seen === 1 << DIGIT && text.charCodeAt(to - 1) === ZERO && to - from <= 4) shape |= Shape.round;
  if (hasLetter && seen & (1 << UNDERSCORE)) shape |= Shape.compound;
  if (hasLetter && !hasLower) shape |= Shape.capitals;
  if (after === OPENING) shape |= Shape.called;
  if (before === SLASH || after === SLASH) shape |= Shape.inPath;
  if (after === DOT && (before === SLASH || before === NEWLINE) && classOf(codeAt(text, to + 1)) === LOWER) {
    shape |= Shape.fileName;
  }
  const lead = before === SPACE ? codeAt(text, from - 2) : before;
  if (first === UPPER && before === SPACE && classOf(lead) === LOWER) shape |= Shape.name;
  if (before === after && (before === QUOTE || before === APOSTROPHE)) shape |= Shape.scalar;
  else if (opensField(lead) && (after === NEWLINE || opensField(after === SPACE ? codeAt(text, to + 1) : after))) {
    shape |= Shape.scalar;
  }
  return shape;
}

const opensField = (code: number): boolean =>
  code === COLON || code === COMMA || code === BAR || code === TAB || code === EQUALS;
