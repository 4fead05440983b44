import { type Column, cellsOf, columnsOf } from "./columns.js";
import { type Branch, isArray, isObject, sizeOf, type Tree } from "./tree.js";

/** A larger value is set out over several lines. */
const LINE_CHARS = 240;
/** Fields share a line up to about one block of the selector, which keeps or cuts whole lines. */
const SHARED_LINE_CHARS = 120;
/** A list of scalars this short on average stays on one line however long it is: a line each would double it. */
const SHORT_ITEM_CHARS = 12;
// Apart from line feeds and tabs, control characters would be invisible outside quotes.
const NEEDS_ESCAPES = /[^\P{C}\n\t]/u;

interface Written {
  lines: string[];
  /** Whether a string's own lines were set out, indented. */
  hasTextBlock: boolean;
}

function inline(tree: Tree): string {
  if (typeof tree === "string") return tree;
  const { keys, values } = tree;
  if (keys) return `{${values.map((value, at) => `${keys[at]}=${inline(value)}`).join(" ")}}`;
  return `[${values.map(inline).join(",")}]`;
}

/** The lines of a string that is long enough to be set out as text. */
function textLines(tree: Tree): string[] | undefined {
  if (typeof tree !== "string" || tree.length <= LINE_CHARS || tree[0] !== '"' || !tree.includes("\\n")) return;
  const text: string = JSON.parse(tree);
  return text.includes("\n") && !NEEDS_ESCAPES.test(text) ? text.split("\n") : undefined;
}

function fitsLine(tree: Tree): boolean {
  if (sizeOf(tree) <= LINE_CHARS) return true;
  if (typeof tree === "string") return !textLines(tree);
  const { keys, values, size } = tree;
  return !keys && size <= values.length * SHORT_ITEM_CHARS && values.every((value) => typeof value === "string");
}

const header = (columns: readonly Column[]): string =>
  columns.map(({ key, parts }) => (parts ? `${key}{${header(parts)}}` : key)).join(",");

function row(record: Branch, columns: readonly Column[]): string {
  const cells = cellsOf(record, columns) ?? [];
  return columns
    .map(({ parts }, at) => {
      const cell = cells[at];
      if (cell === undefined) return "";
      return parts ? `{${row(cell as Branch, parts)}}` : inline(cell);
    })
    .join(",");
}

/** Writes `root` as dense lines, each starting with `margin`. */
export function writeDense(root: Branch, margin: string): Written {
  const written: Written = { lines: [], hasTextBlock: false };
  const { lines } = written;

  /** A list of records, a map of records, or a list of lists of records, as a header and its rows. */
  function table({ keys, values }: Branch): { columns: Column[]; rows: string[] } | undefined {
    const isGrouped = !keys && values.every((group) => isArray(group) && group.values.length > 0);
    const records = isGrouped ? values.flatMap((group) => (group as Branch).values) : values;
    const columns = columnsOf(records);
    if (!columns || !records.every((record) => (record as Branch).values.every(fitsLine))) return undefined;
    const rowOf = (record: Tree): string => row(record as Branch, columns);
    const rows = isGrouped
      ? values.flatMap((group) => (group as Branch).values.map((record, at) => `${at ? " " : "-"} ${rowOf(record)}`))
      : values.map((record, at) => (keys ? `${keys[at]}: ${rowOf(record)}` : rowOf(record)));
    return { columns, rows };
  }

  function pushTable(heading: string, { columns, rows }: { columns: Column[]; rows: string[] }, indent: string): void {
    lines.push(`${indent}${heading}(${header(columns)}):`);
    for (const line of rows) lines.push(`${indent} ${line}`);
  }

  function pushFields(keys: readonly string[], values: readonly Tree[], indent: string, isRecord: boolean): void {
    let isLineOpen = false;
    values.forEach((value, at) => {
      const found = typeof value === "string" ? undefined : table(value);
      if (!found && fitsLine(value)) {
        const field = `${keys[at]}=${inline(value)}`;
        // A record in a list is never wrapped. Elsewhere a nested record has a line of its own.
        const standsAlone = !isRecord && isObject(value);
        const hasRoom = isLineOpen && (isRecord || lines[lines.length - 1].length + field.length < SHARED_LINE_CHARS);
        if (hasRoom && !standsAlone) lines[lines.length - 1] += ` ${field}`;
        else lines.push(indent + field);
        isLineOpen = !standsAlone;
        return;
      }
      isLineOpen = false;
      if (found) {
        pushTable(keys[at], found, indent);
      } else if (typeof value === "string") {
        written.hasTextBlock = true;
        lines.push(`${indent}${keys[at]}: |`);
        for (const line of textLines(value) ?? []) lines.push(`${indent}  ${line}`);
      } else {
        lines.push(`${indent}${keys[at]}:`);
        pushBlock(value, `${indent} `, false);
      }
    });
  }

  function pushItems(items: readonly Tree[], indent: string): void {
    for (const item of items) {
      const first = lines.length;
      pushBlock(item, `${indent}  `, true);
      lines[first] = `${indent}- ${lines[first].slice(indent.length + 2)}`;
    }
  }

  function pushBlock(tree: Tree, indent: string, isRecord: boolean): void {
    if (typeof tree === "string" || tree.values.length === 0) {
      lines.push(indent + inline(tree));
      return;
    }
    const found = table(tree);
    if (found) pushTable("", found, indent);
    else if (tree.keys) pushFields(tree.keys, tree.values, indent, isRecord);
    else if (fitsLine(tree) && !tree.values.some(isObject)) lines.push(indent + inline(tree));
    else pushItems(tree.values, indent);
  }

  pushBlock(root, margin, false);
  return written;
}
