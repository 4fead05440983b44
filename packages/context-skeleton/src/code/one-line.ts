import type { Node } from "web-tree-sitter";
import type { Grammar } from "./grammar.js";

export const COMMENTS = ["comment", "line_comment", "block_comment"];
/** Within a signature, the body of a function that is a parameter's default. */
const BODIES = ["statement_block", "compound_statement"];
const DECORATORS = ["decorator", "annotation", "attribute", "attribute_item"];
/** Long enough for a route or a list of derives, but not for a table of test cases. */
const LONGEST_DECORATOR = 80;
const MAY_NEED_EDITS = /[\n#@]|\/[/*]|[>)] ?\{/;

/** The source of `node`, up to `stop`, on one line and without its comments. */
export function oneLine(source: string, grammar: Grammar, node: Node, stop?: Node | null): string {
  const end = stop ? stop.startIndex : node.endIndex;
  const plain = source.slice(node.startIndex, end);
  if (!MAY_NEED_EDITS.test(plain)) return unaligned(plain.trim());

  const types = [...COMMENTS, ...BODIES, ...(/[@[]/.test(plain) ? DECORATORS : []), ...(grammar.lineSeparated ?? [])];
  const edits = node
    .descendantsOfType(types, node.startPosition, stop?.startPosition)
    .flatMap((inner) => (inner.startIndex < end ? editOf(inner, source) : []))
    .sort((a, b) => a.from - b.from);
  let text = "";
  let at = node.startIndex;
  for (const { from, to, replacement } of edits) {
    if (from < at) continue;
    text += source.slice(at, from) + replacement;
    at = to;
  }
  return joinLines(text + source.slice(at, end));
}

function editOf(node: Node, source: string): { from: number; to: number; replacement: string }[] {
  const { type, startIndex: from, endIndex: to } = node;
  if (COMMENTS.includes(type)) return [{ from, to, replacement: "\n" }];
  if (BODIES.includes(type)) return node.namedChildCount > 0 ? [{ from, to, replacement: "{…}" }] : [];
  if (!DECORATORS.includes(type)) {
    const endsLine = /^[ \t]*(?:\n|\/[/*])/.test(source.slice(to, to + 40));
    return endsLine ? [{ from: to, to, replacement: ";" }] : [];
  }
  const text = source.slice(from, to);
  const open = text.indexOf("(");
  const isLong = text.length > LONGEST_DECORATOR && open >= 0 && /^[@#]/.test(text);
  return isLong ? [{ from: from + open + 1, to: from + text.lastIndexOf(")"), replacement: "…" }] : [];
}

/** Without the spaces that line up columns, unless they may be inside a string. */
const unaligned = (line: string): string => line.replace(/["'`].*|\s{2,}|\t/g, (found) => found.trim() || " ");

function joinLines(text: string): string {
  const parts: string[] = [];
  for (const raw of text.split("\n")) {
    const line = unaligned(raw.replace(/\\$/, "").trim());
    if (!line) continue;
    const last = parts.length - 1;
    const closes = /^(?:[)\]]|>(?![=>] ))/.test(line);
    if (last >= 0 && (closes || line[0] === "}")) parts[last] = withoutLastSeparator(parts[last], line[0]);
    const touches = last < 0 || closes || /^[,;]/.test(line) || "([<".includes(parts[last].slice(-1));
    parts.push(touches ? line : ` ${line}`);
  }
  return parts.join("");
}

function withoutLastSeparator(line: string, closer: string): string {
  return line.endsWith(",") || (closer === "}" && line.endsWith(";")) ? line.slice(0, -1) : line;
}
