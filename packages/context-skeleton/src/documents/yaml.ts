import type { Outline } from "../outline.js";
import { outlineOfShape, Shape } from "./shape.js";

const LINE = /^( *)((?:- +)*)(?:("[^"]*"(?:\[\])?|'[^']*'|[^\s#"'{[](?:[^:#]|:\S)*):(?: +|$))?(.*)/;
/** No key is longer, and the pattern above is kept off long lines of data. */
const LONGEST_LINE = 1_000;

/** Reads by indentation, so that templates and parts of files, which YAML parsers refuse, give their keys too. */
export function readYaml(text: string): Outline | undefined {
  const open = [{ indent: -1, shape: new Shape() }];
  let scalarIndent = Number.POSITIVE_INFINITY;
  for (const line of text.split("\n")) {
    const [, spaces = "", dashes = "", key, rest = ""] = LINE.exec(line.slice(0, LONGEST_LINE).trimEnd()) ?? [];
    const value = rest.replace(/(?:^| )#.*|^&\S+$/, "").trim();
    if (spaces.length > scalarIndent || (key === undefined && !dashes)) continue;
    // A list may stand at its key's own indentation.
    while (open[open.length - 1].indent >= spaces.length + (dashes ? 1 : 0)) open.pop();
    const parent = open[open.length - 1].shape;
    parent.isList ||= dashes !== "";
    const shape = key === undefined ? parent : parent.key(key);
    const indent = spaces.length + (key === undefined ? 0 : dashes.length);
    if (key !== undefined) open.push({ indent, shape });
    if (value) shape.example ??= /^[|>]/.test(value) ? "…" : value;
    scalarIndent = value ? indent : Number.POSITIVE_INFINITY;
  }
  return outlineOfShape(open[0].shape);
}
