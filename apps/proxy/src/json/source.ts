import { DagcError } from "@dagc/types";

/** Where a value stands in the text that it was parsed from. */
export interface Span {
  start: number;
  end: number;
  /** The members of an object or array, in order. */
  members?: Member[];
}

export interface Member extends Span {
  /** Just after the bracket or comma before it, so that its key and the white space around it are included. */
  lead: number;
  /** At the comma or bracket after it. */
  trail: number;
  key?: string;
}

export interface JsonSource {
  text: string;
  /** A number with more digits than a double holds is an `ExactNumber` here. */
  value: unknown;
  span: Span;
  /** The span of each object and array in `value`. */
  spans: ReadonlyMap<unknown, Span>;
}

/** The formats write it digit for digit, as they do a number of lossless-json. */
class ExactNumber {
  readonly isLosslessNumber = true;
  readonly value: string;

  constructor(value: string) {
    this.value = value;
  }

  toString(): string {
    return this.value;
  }
}

/** Far above any tool schema, and far below the call stack. */
const MAX_DEPTH = 500;
/** A double holds any number of this many digits. */
const EXACT_DIGITS = 15;

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const SPACE = 0x20;
const opens = (code: number): boolean => code === 0x5b || code === 0x7b;
const closes = (code: number): boolean => code === 0x5d || code === 0x7d;

function skipSpace(text: string, from: number): number {
  let at = from;
  while (text.charCodeAt(at) <= SPACE) at++;
  return at;
}

function stringEnd(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); ; quote = text.indexOf('"', quote + 1)) {
    let before = quote - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((quote - before) % 2 === 1) return quote + 1;
  }
}

function literalEnd(text: string, start: number): number {
  let at = start;
  while (text.charCodeAt(at) > SPACE && text.charCodeAt(at) !== COMMA && !closes(text.charCodeAt(at))) at++;
  return at;
}

/** Fills in the end and the members of `span`. The text is known to be valid JSON. */
function scan(text: string, span: Span, depth: number): void {
  const first = text.charCodeAt(span.start);
  if (!opens(first)) {
    span.end = first === QUOTE ? stringEnd(text, span.start) : literalEnd(text, span.start);
    return;
  }
  if (depth > MAX_DEPTH) throw new DagcError("LIMIT_EXCEEDED", `the body is nested more than ${MAX_DEPTH} deep`);
  span.members = [];
  let lead = span.start + 1;
  let at = skipSpace(text, lead);
  while (!closes(text.charCodeAt(at))) {
    let key: string | undefined;
    if (text[span.start] === "{") {
      const keyEnd = stringEnd(text, at);
      key = text.slice(at + 1, keyEnd - 1);
      if (key.includes("\\")) key = JSON.parse(text.slice(at, keyEnd));
      at = skipSpace(text, skipSpace(text, keyEnd) + 1);
    }
    const member: Member = { start: at, end: at, members: undefined, lead, trail: at, key };
    scan(text, member, depth + 1);
    span.members.push(member);
    at = member.trail = skipSpace(text, member.end);
    lead = at + 1;
    if (text.charCodeAt(at) === COMMA) at = skipSpace(text, lead);
  }
  span.end = at + 1;
}

function index(text: string, value: unknown, span: Span, spans: Map<unknown, Span>): void {
  if (!span.members) return;
  spans.set(value, span);
  const container = value as Record<string | number, unknown>;
  if (!Array.isArray(value) && Object.keys(container).length !== span.members.length) {
    // Parsers disagree on which one counts, so no edit is safe.
    throw new DagcError("INVALID_INPUT", `the object at character ${span.start} has a key twice`);
  }
  span.members.forEach((member, at) => {
    const key = member.key ?? at;
    const child = container[key];
    if (typeof child !== "number") index(text, child, member, spans);
    else if (member.end - member.start > EXACT_DIGITS) {
      const spelling = text.slice(member.start, member.end);
      if (spelling === String(child)) return;
      container[key] = new ExactNumber(spelling);
      spans.set(container[key], member);
    }
  });
}

/** Parses JSON and remembers where everything stood. */
export function parseSource(text: string): JsonSource {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which must not reach a log.
    throw new DagcError("INVALID_INPUT", "the body is not JSON");
  }
  const span = { start: skipSpace(text, 0), end: 0 };
  scan(text, span, 0);
  const spans = new Map<unknown, Span>();
  index(text, value, span, spans);
  return { text, value, span, spans };
}
