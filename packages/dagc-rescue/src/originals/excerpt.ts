import { check, DagcError, EXPECT } from "@dagc/types";

export interface RecallOptions {
  /** Only these lines, counted from 1: `"12-40"`, `"12"`, `"12-"` or `[12, 40]`. */
  lines?: string | readonly [first: number, last: number];
  /** Only the lines that hold this text, in any case, with their numbers and neighbours. */
  search?: string;
}

const CONTEXT_LINES = 2;
/** A longer line, such as a whole JSON result, is shown only this far to each side of a match. */
const CONTEXT_CHARS = 300;

function rangeOf(lines: NonNullable<RecallOptions["lines"]>, count: number): [number, number] {
  const match = /^\s*(?:lines? )?(\d+)\s*(?:([-–,:])\s*(\d*))?\s*$/.exec(String(lines));
  const first = Number(match?.[1]);
  const last = match?.[2] ? Number(match[3] || Infinity) : first;
  if (!(first >= 1 && last >= first)) {
    throw new DagcError(
      "INVALID_OPTION",
      `lines must be a range such as "12-40", counted from 1, not ${JSON.stringify(lines)}.`,
    );
  }
  if (first > count) {
    throw new DagcError(
      "INVALID_OPTION",
      `The original ends at line ${count}. Ask for earlier lines, or leave lines out.`,
    );
  }
  return [first, Math.min(last, count)];
}

/** `text.slice`, with each end moved back rather than split a surrogate pair. */
export function sliceWhole(text: string, start: number, end: number): string {
  const whole = (at: number): number => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at);
  return text.slice(whole(start), whole(end));
}

function aroundMatches(line: string, pattern: RegExp): string {
  if (line.length <= 2 * CONTEXT_CHARS) return line;
  const windows: [number, number][] = [];
  for (const { index, 0: found } of line.matchAll(pattern)) {
    const end = index + found.length + CONTEXT_CHARS;
    const previous = windows.at(-1);
    if (previous && index - CONTEXT_CHARS <= previous[1]) previous[1] = end;
    else windows.push([Math.max(0, index - CONTEXT_CHARS), end]);
  }
  if (windows.length === 0) windows.push([0, CONTEXT_CHARS]);
  const shown = windows.map(([start, end]) => (start > 0 ? "[…]" : "") + sliceWhole(line, start, end)).join("");
  return windows[windows.length - 1][1] < line.length ? `${shown}[…]` : shown;
}

/** As `grep -n -C` prints them. */
function searchLines(lines: readonly string[], firstNumber: number, search: string): string {
  const pattern = new RegExp(search.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
  const matches = lines.map((line) => line.search(pattern) !== -1);
  const shown: string[] = [];
  let previous = -1;
  lines.forEach((line, at) => {
    if (!matches.slice(Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1).includes(true)) return;
    if (shown.length > 0 && at > previous + 1) shown.push("--");
    shown.push(`${firstNumber + at}${matches[at] ? ":" : "-"}${aroundMatches(line, pattern)}`);
    previous = at;
  });
  return shown.join("\n");
}

/** The part of `text` that was asked for. A search that finds nothing gives the empty string. */
export function excerpt(text: string, { lines, search }: RecallOptions): string {
  if (lines === undefined && !search) return text;
  const all = text.split("\n");
  const [first, last] = lines === undefined ? [1, all.length] : rangeOf(lines, all.length);
  const chosen = all.slice(first - 1, last);
  return search
    ? searchLines(chosen, first, check("search", search, EXPECT.string, "INVALID_OPTION"))
    : chosen.join("\n");
}
