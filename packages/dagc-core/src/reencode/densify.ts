import { type Dense, type LineEncoding, MAX_CHARS } from "./dense.js";
import { gutter } from "./gutter.js";
import { densifyJson, expandJson } from "./json/json.js";
import { repeatedLines } from "./repeated-lines.js";
import { searchHits } from "./search-hits.js";
import { showAsTerminal } from "./terminal.js";

export type { Dense };

const LINE_ENCODINGS: readonly LineEncoding[] = [gutter, searchHits, repeatedLines];

// Line encodings get the text behind a line feed, so that every line starts with one: the fastest thing to search for.
const decodeLines = (text: string): string =>
  LINE_ENCODINGS.reduceRight((decoded, encoding) => encoding.decode(decoded), `\n${text}`).slice(1);

function densifyLines(text: string): Dense | undefined {
  let lines = `\n${text}`;
  const used: LineEncoding[] = [];
  for (const encoding of LINE_ENCODINGS) {
    const encoded = encoding.encode(lines);
    if (encoded.length >= lines.length) continue;
    lines = encoded;
    used.push(encoding);
  }
  const dense = lines.slice(1);
  // Text that already looks encoded in places would be decoded to something else.
  if (used.length === 0 || expand(dense) !== text) return undefined;
  return {
    text: dense,
    sameLines: used.every((encoding) => encoding.sameLines),
    keepWhileFresh: used.some((encoding) => !encoding.quotable),
  };
}

/** A tool's result in a denser form that a model reads with no legend, or undefined when nothing applies. */
export function densify(text: string): Dense | undefined {
  if (text.length > MAX_CHARS) return undefined;
  const shown = showAsTerminal(text);
  const dense = densifyJson(shown) ?? densifyLines(shown);
  // Dense JSON can hold text that would be encoded a second time.
  if (dense && (expandJson(shown) ?? shown) === shown) return dense;
  return shown.length < text.length && shown.trim() !== ""
    ? { text: shown, sameLines: true, keepWhileFresh: false }
    : undefined;
}

/**
 * Undoes `densify`, or returns undefined for text that shows no encoding. JSON comes back as the same value without
 * white space, and lines come back exactly. What a terminal would not have shown stays away.
 */
export function expand(text: string): string | undefined {
  if (text.length > MAX_CHARS) return undefined;
  const expanded = expandJson(text) ?? decodeLines(text);
  return expanded === text ? undefined : expanded;
}
