import { type FoundGap, findGaps, parseRunMark } from "../marks.js";
import { FenceFinder } from "./fences.js";
import { Headings, indentAt, layoutOf } from "./headings.js";
import { fragmentBreaks } from "./long-lines.js";
import { isProse } from "./prose.js";
import { sentenceBreaks } from "./sentences.js";

/** Short lines are grouped up to about this size: less is too little to understand, and more wastes the budget. */
const BLOCK_CHARS = 110;
const LONGEST_WHOLE_LINE = 400;
const LONGEST_GUTTER = 9;
const ONLY_A_NUMBER = /^\d+[→\t]\r?\n?$/;
const FILE_NAME = /^[#*` ]{0,6}(?:[Ff]ile: )?[\w@~./\\-]{1,200}\.[A-Za-z]\w{0,5}[*`:]{0,4}\r?\n$/;
const TABLE_RULE = /^\|[ :|]*-[ :|-]*\r?\n$/;
const BACKTICK = 96;
const TILDE = 126;

/**
 * `prose` is split into sentences, and so is `agent`, whose fenced commands also stay whole. `output` is split into
 * groups of lines, and so is `outline`, where a line also depends on the less indented line above it.
 */
export type Style = "prose" | "agent" | "output" | "outline";

/** `gap` and `run` are the marks of an earlier compression. */
export type SpanKind = "sentence" | "lines" | "fragment" | "fence" | "command" | "gap" | "run";

export interface Span {
  start: number;
  end: number;
  kind: SpanKind;
  /** The lines of its first and last character, counted in the text as it was before any compression. */
  firstLine: number;
  lastLine: number;
  /** The index of a span that it cannot be read without, or -1: a heading, an opening fence, the closing one. */
  needs: number;
}

/** Splits text into spans that cover it exactly, at places where a cut leaves the rest readable. */
export function splitText(text: string, style: Style): Span[] {
  return new Splitter(text, style).split();
}

/** The gaps that an earlier compression left. Text that only quotes marks has ranges that do not fit their place. */
export function earlierGaps(text: string): FoundGap[] {
  const gaps = findGaps(text);
  let line = 1;
  let at = 0;
  for (const { start, lines } of gaps) {
    for (; at < start; at++) if (text[at] === "\n") line++;
    if (lines && lines.first !== line) return [];
    line = lines?.last ?? line;
  }
  return gaps;
}

class Splitter {
  readonly #spans: Span[] = [];
  readonly #text: string;
  readonly #style: Style;
  readonly #fences: FenceFinder;
  readonly #gaps: FoundGap[];
  #headings: Headings;
  #nextGap = 0;
  #line = 1;
  /** The span that opens the fence around the current line, or -1. */
  #fence = -1;
  #canGrow = false;

  constructor(text: string, style: Style) {
    this.#text = text;
    this.#style = style;
    this.#fences = new FenceFinder(text);
    this.#gaps = earlierGaps(text);
    this.#headings = new Headings(text, style === "output" ? layoutOf(text) : style === "outline" ? style : "free");
  }

  split(): Span[] {
    this.#splitRange(0, this.#text.length, this.#style === "prose" || this.#style === "agent");
    return this.#spans;
  }

  #splitRange(from: number, to: number, asProse: boolean): void {
    const text = this.#text;
    for (let start = from, newline = -1; start < to; ) {
      if (newline < start) newline = (text.indexOf("\n", start) + 1 || text.length) - 1;
      const gap = this.#gaps[this.#nextGap];
      const end = Math.min(newline + 1, to, gap?.start ?? to);
      if (start === gap?.start) start = this.#addGap(gap);
      else start = this.#addFenced(start, end) ?? this.#addLine(start, end, asProse);
      if (text[start - 1] === "\n") this.#line++;
    }
  }

  #add(start: number, end: number, kind: SpanKind): Span {
    const { parent } = this.#headings;
    const needs = parent < 0 ? this.#fence : parent;
    const span = { start, end, kind, firstLine: this.#line, lastLine: this.#line, needs };
    this.#spans.push(span);
    this.#canGrow = kind === "lines";
    return span;
  }

  #addGap(gap: FoundGap): number {
    const span = this.#add(gap.start, gap.end + (this.#text[gap.end] === "\n" ? 1 : 0), "gap");
    this.#line = span.lastLine = gap.lines?.last ?? this.#line;
    this.#nextGap++;
    return span.end;
  }

  #addFenced(start: number, end: number): number | undefined {
    if (this.#fence >= 0 || this.#style === "outline") return undefined;
    const lead = this.#text.charCodeAt(start + indentAt(this.#text, start));
    const fence = lead === BACKTICK || lead === TILDE ? this.#fences.openedBy(start, end) : undefined;
    if (!fence) return undefined;
    const hasGap = (this.#gaps[this.#nextGap]?.start ?? fence.end) < fence.end;
    if (fence.isCommand && this.#style === "agent" && !hasGap) {
      const span = this.#add(start, fence.end, "command");
      for (let at = start; at < fence.end - 1; at++) if (this.#text[at] === "\n") this.#line++;
      span.lastLine = this.#line;
      return fence.end;
    }
    const opening = this.#addOpening(start, fence.bodyStart);
    this.#line++;
    const outer = this.#headings;
    this.#headings = new Headings(this.#text, "free");
    this.#fence = this.#spans.length - 1;
    this.#splitRange(fence.bodyStart, fence.bodyEnd, false);
    opening.needs = this.#spans.length;
    this.#add(fence.bodyEnd, fence.end, "fence").needs = this.#fence;
    this.#headings = outer;
    this.#fence = -1;
    return fence.end;
  }

  /** A file's name on the line above a fence goes with the fence, since code says little without it. */
  #addOpening(start: number, end: number): Span {
    const last = this.#spans.at(-1);
    const above = start < 2 ? 0 : this.#text.lastIndexOf("\n", start - 2) + 1;
    const isNamed =
      last && last.kind !== "gap" && above >= last.start && FILE_NAME.test(this.#text.slice(above, start));
    if (!isNamed) return this.#add(start, end, "fence");
    if (above === last.start) return Object.assign(last, { end, kind: "fence", lastLine: this.#line });
    Object.assign(last, { end: above, lastLine: this.#line - 2 });
    return Object.assign(this.#add(above, end, "fence"), { firstLine: this.#line - 1 });
  }

  #addLine(start: number, end: number, asProse: boolean): number {
    const text = this.#text;
    const last = this.#spans.at(-1);
    const indent = indentAt(text, start);
    if (last && isBlank(text, start + indent, end)) {
      this.#grow(last, end);
      this.#canGrow &&= 2 * (end - last.start) < BLOCK_CHARS;
      return end;
    }
    const isApart = this.#headings.enter(start, end, indent, this.#spans.length, asProse);
    // The rule under a table's header is part of it.
    if (last && text[start] === "|" && TABLE_RULE.test(text.slice(start, end))) {
      this.#grow(last, end);
      return end;
    }
    if (isApart) this.#canGrow = false;
    const line = asProse || end - start > LONGEST_WHOLE_LINE ? text.slice(start, end) : "";
    if (this.#style === "agent" && asProse && line[0] === "[" && parseRunMark(line)) this.#add(start, end, "run");
    else if (asProse && isProse(line)) this.#addSentences(start, line);
    else if (line.length > LONGEST_WHOLE_LINE) this.#addFragments(start, line);
    else if (last && this.#canGrow && last.end - last.start + (end - start) / 2 < BLOCK_CHARS) this.#grow(last, end);
    else this.#add(start, end, "lines");
    return end;
  }

  #grow(span: Span, end: number): void {
    span.end = end;
    span.lastLine = this.#line;
  }

  #addSentences(start: number, line: string): void {
    let from = 0;
    for (const end of [...sentenceBreaks(line), line.length]) {
      if (end - from > 2 * LONGEST_WHOLE_LINE) this.#addFragments(start + from, line.slice(from, end), "sentence");
      else this.#add(start + from, start + end, "sentence");
      from = end;
    }
  }

  #addFragments(start: number, line: string, kind: SpanKind = "fragment"): void {
    let from = 0;
    for (const end of [...fragmentBreaks(line), line.length]) {
      this.#add(start + from, start + end, kind);
      from = end;
    }
  }
}

/** A line that shows only its number is blank too, so that a listing splits where its code does. */
function isBlank(text: string, from: number, end: number): boolean {
  if (from >= end || text[from] === "\n" || text[from] === "\r") return true;
  return end - from <= LONGEST_GUTTER && ONLY_A_NUMBER.test(text.slice(from, end));
}
