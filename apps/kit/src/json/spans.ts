import { LIMITS, pastLimit } from "@dagc/core/json";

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

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const SPACE = 0x20;
const opens = (code: number): boolean => code === 0x5b || code === 0x7b;
const closes = (code: number): boolean => code === 0x5d || code === 0x7d;

export function skipSpace(text: string, from: number): number {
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

/** Fills in the end and the members of `span`. */
function scan(text: string, span: Span, depth: number): void {
  const first = text.charCodeAt(span.start);
  if (!opens(first)) {
    span.end = first === QUOTE ? stringEnd(text, span.start) : literalEnd(text, span.start);
    return;
  }
  if (depth > LIMITS.depth) throw pastLimit(LIMITS.depth, "levels of nesting");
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

/** Where everything stands in a text that is known to be valid JSON. */
export function spanOf(text: string): Span {
  const span = { start: skipSpace(text, 0), end: 0 };
  scan(text, span, 1);
  return span;
}
