/** Any other character is a token whose kind is that character. */
type TokenKind = "name" | "string" | "open string" | "open comment" | "end" | (string & Record<never, never>);

const NEWLINE = 10;
const QUOTE = 34;
const STAR = 42;
const SLASH = 47;
const BACKSLASH = 92;
const BYTE_ORDER_MARK = 0xfeff;

function isSpace(code: number): boolean {
  return code === 32 || code === 9 || code === 13 || code === 12;
}

function isLetter(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95;
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** A cursor whose fields describe the current token, so that reading a program allocates no tokens. */
export class Lexer {
  kind: TokenKind = "end";
  start = 0;
  end = 0;
  line = 1;
  /** Where the token before this one ended, which is where a missing semicolon belongs. */
  previousLine = 1;
  previousColumn = 1;
  /** Whether the current string has an escape or a control character. */
  needsDecoding = false;
  readonly source: string;
  #lineStart = 0;

  constructor(source: string) {
    this.source = source.charCodeAt(0) === BYTE_ORDER_MARK ? source.slice(1) : source;
    this.advance();
  }

  get column(): number {
    return this.start - this.#lineStart + 1;
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  is(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  /** Moves on if the current token is of this kind. */
  take(kind: TokenKind): boolean {
    if (this.kind !== kind) return false;
    this.advance();
    return true;
  }

  advance(): void {
    const { source } = this;
    this.previousLine = this.line;
    this.previousColumn = this.end - this.#lineStart + 1;
    this.start = this.#skipBlank(this.end);
    this.end = this.start + 1;
    if (this.start >= source.length) {
      this.kind = "end";
      this.end = this.start;
      return;
    }
    const code = source.charCodeAt(this.start);
    if (isLetter(code)) {
      this.#readName();
    } else if (code === QUOTE) {
      this.#readString();
    } else if (code === SLASH && source.charCodeAt(this.end) === STAR) {
      this.kind = "open comment";
      this.end = source.length;
    } else {
      this.kind = source.charAt(this.start);
    }
  }

  #readName(): void {
    this.kind = "name";
    for (; this.end < this.source.length; this.end++) {
      const code = this.source.charCodeAt(this.end);
      if (!isLetter(code) && !isDigit(code)) return;
    }
  }

  #readString(): void {
    this.kind = "open string";
    this.needsDecoding = false;
    for (let escaped = false; this.end < this.source.length; ) {
      const code = this.source.charCodeAt(this.end);
      if (code === NEWLINE) return;
      this.end++;
      if (code === QUOTE && !escaped) {
        this.kind = "string";
        return;
      }
      escaped = code === BACKSLASH && !escaped;
      if (escaped || code < 32) this.needsDecoding = true;
    }
  }

  /** Skips white space and closed comments. */
  #skipBlank(from: number): number {
    const { source } = this;
    let commentEnd = 0;
    let at = from;
    for (; at < source.length; at++) {
      const code = source.charCodeAt(at);
      if (code === NEWLINE) {
        this.line++;
        this.#lineStart = at + 1;
      } else if (at >= commentEnd && !isSpace(code)) {
        commentEnd = code === SLASH ? endOfComment(source, at) : 0;
        if (commentEnd === 0) break;
      }
    }
    return at;
  }
}

/** Where the comment that starts at a slash ends, or 0 if it starts none or is never closed. */
function endOfComment(source: string, slash: number): number {
  const next = source.charCodeAt(slash + 1);
  if (next === SLASH) return source.indexOf("\n", slash) + 1 || source.length;
  const close = next === STAR ? source.indexOf("*/", slash + 2) : -1;
  return close < 0 ? 0 : close + 2;
}
