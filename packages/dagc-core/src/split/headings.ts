/** What opens a file's part of a longer text: a diff, a patch, or the output of `head` on several files. */
const FILE_HEADING = /(?:diff --git |\*\*\* (?:Add|Update|Delete) File: |==> .* <==)/y;
const TABLE_HEADER = /\|.*\r?\n\|[ :|]*-[ :|-]*\r?\n/y;
const LIST_ITEM = /(?:[-*+•]|\d{1,2}[.)]) /y;
const SETTING = /^ *(?:- )?[\w.-]+:(?: |\r?$)/;
const COLUMN_NAMES =
  /^(?:"?[\p{L}_][\p{L}\d_ .%()-]{0,30}"?([,\t;|]))(?:"?[\p{L}_][\p{L}\d_ .%()-]{0,30}"?\1)*"?[\p{L}_][\p{L}\d_ .%()-]{0,30}"?\r?$/u;
const ALIGNED_NAMES = /^ *[A-Z%][A-Z\d%_/()-]*(?: +[A-Z%][A-Z\d%_/()-]*){2,} *\r?$/;
const SAMPLE_CHARS = 600;
const SAMPLE_LINES = 8;

interface Place {
  depth: number;
  heads: boolean;
}

const FILE: Place = { depth: -1, heads: true };
const PLAIN: Place = { depth: 0, heads: false };
const HEADER: Place = { depth: 0, heads: true };
const ROW: Place = { depth: 1, heads: false };

/** `outline` and `table` are about the whole text: its lines go by indentation, or all stand under the first. */
export type Layout = "outline" | "table" | "free";

/** Tells YAML and tables from other output, by their first lines. */
export function layoutOf(text: string): Layout {
  const [first, ...rest] = text.slice(0, SAMPLE_CHARS).split("\n", SAMPLE_LINES).slice(0, -1);
  if (rest.length < 2) return "free";
  const separator = COLUMN_NAMES.exec(first)?.[1];
  if (separator ? rest.every((line) => line.includes(separator)) : ALIGNED_NAMES.test(first)) return "table";
  const settings = rest.filter((line) => SETTING.test(line));
  return 2 * settings.length > rest.length && settings.some((line) => line[0] === " ") ? "outline" : "free";
}

export function indentAt(text: string, start: number): number {
  let at = start;
  while (text[at] === " " || text[at] === "\t") at++;
  return at - start;
}

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** Follows which line a line stands under. Without it, a line would seem to belong to the last heading that stayed. */
export class Headings {
  readonly #text: string;
  readonly #layout: Layout;
  /** The spans that head the current line, outermost first. A heading covers the lines that are deeper than it. */
  readonly #stack: { depth: number; span: number }[] = [];
  /** The current line stands under this span, or -1. */
  parent = -1;

  constructor(text: string, layout: Layout) {
    this.#text = text;
    this.#layout = layout;
  }

  /**
   * Takes in the line at `start`, whose first span would be `span`. Returns whether it has to open a span, because it
   * is a heading or its heading differs from that of the line before.
   */
  enter(start: number, end: number, indent: number, span: number, isProse: boolean): boolean {
    const stack = this.#stack;
    const before = stack.at(-1);
    const { depth, heads } = this.#place(start, end, indent, isProse);
    while (stack.length > 0 && stack[stack.length - 1].depth >= depth) stack.pop();
    const parent = stack.at(-1);
    this.parent = parent?.span ?? -1;
    if (heads) stack.push({ depth, span });
    return heads || parent !== before || parent?.span === span - 1 || this.#layout === "outline";
  }

  #place(start: number, end: number, indent: number, isProse: boolean): Place {
    const text = this.#text;
    if (this.#layout === "outline") return { depth: indent, heads: indentAt(text, end) > indent };
    if (this.#layout === "table") return start === 0 ? FILE : PLAIN;
    const lead = text[start + indent];
    if (lead === "|") return matchesAt(TABLE_HEADER, text, start + indent) ? HEADER : ROW;
    if (isProse && (indent > 0 || matchesAt(LIST_ITEM, text, start))) {
      return { depth: indent, heads: indentAt(text, end) > indent && matchesAt(LIST_ITEM, text, start + indent) };
    }
    return (lead === "d" || lead === "*" || lead === "=") && matchesAt(FILE_HEADING, text, start) ? FILE : PLAIN;
  }
}
