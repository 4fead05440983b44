import type { Dense } from "../dense.js";
import { parseJson } from "./parse.js";
import { readDense } from "./read.js";
import { writeDense } from "./write.js";

/** Below this, there are only a token or two to gain. */
const MIN_JSON_CHARS = 40;
/** Room on each side for a tag, a fence, a status line or a short note. */
const MAX_WRAPPER_CHARS = 400;
const MIN_JSON_SHARE = 2 / 3;

// An object or array at the start of a line, or after a label or a tag; not one in the middle of code.
const OPENING = /(?<=^ *|[:>] ?)(?:\{\s*"|\[\s*[[{"]|\[(?=\s*-?\d[\d.]*,))/m;
const CLOSES_CLEANLY = /^[ \t]*(?:$|[\r\n<])/;
const WRAPPED_OPENING = /[[{]\n/;
const DENSE_START = /^(?:["([]|- |[^\s=(:]*[=(:])/;

/** Rewrites a JSON object or array, alone or in a little other text, as `key=value` lines and tables. */
export function densifyJson(text: string): Dense | undefined {
  if (text.length < MIN_JSON_CHARS) return undefined;
  const start = text.slice(0, MAX_WRAPPER_CHARS).search(OPENING);
  if (start === -1) return undefined;
  const parsed = parseJson(text, start);
  if (!parsed || parsed.end - start < MIN_JSON_CHARS || text.length - parsed.end > MAX_WRAPPER_CHARS) return undefined;
  const before = text.slice(0, start);
  const after = text.slice(parsed.end);
  if (!CLOSES_CLEANLY.test(after) || WRAPPED_OPENING.test(before)) return undefined;

  // A small value among a program's other output was printed to be seen as it is.
  if (parsed.end - start < MIN_JSON_SHARE * text.length) return undefined;

  // Among other text, the outer brackets stay to show where the data starts and ends.
  const isWrapped = (before + after).trim() !== "";
  const { lines, hasTextBlock } = writeDense(parsed.tree, isWrapped ? " " : "");
  const body = lines.join("\n");
  const dense = isWrapped ? `${before}${text[start]}\n${body}\n${text[parsed.end - 1]}${after}` : body;
  if (dense.length >= text.length) return undefined;
  const lineBreak = text.indexOf("\n", start);
  return {
    text: dense,
    sameLines: false,
    keepWhileFresh: hasTextBlock || (lineBreak !== -1 && lineBreak < parsed.end),
  };
}

function expandWrapped(text: string): string | undefined {
  const start = text.slice(0, MAX_WRAPPER_CHARS + 1).search(WRAPPED_OPENING);
  const end = start === -1 ? -1 : text.indexOf(text[start] === "{" ? "\n}" : "\n]", start + 2);
  if (end === -1) return undefined;
  const json = readDense(text.slice(start + 2, end).split("\n"), 1);
  return json && text.slice(0, start) + json + text.slice(end + 2);
}

/** Gives back the same JSON value, without the white space, and the text around it. */
export function expandJson(text: string): string | undefined {
  // Most text fails on its first line, so the rest is split only after a cheap look at that one.
  return (DENSE_START.test(text) ? readDense(text.split("\n"), 0) : undefined) ?? expandWrapped(text);
}
