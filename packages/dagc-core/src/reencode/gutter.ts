import type { LineEncoding } from "./dense.js";

/** What `cat -n` and `nl` pad to, and the file viewers modelled on them. */
const WIDTH = 6;

const PADDING = /\n(?: (?=\d{5}[\t→|])| {2}(?=\d{4}[\t→|])| {3}(?=\d{3}[\t→|])| {4}(?=\d\d[\t→|])| {5}(?=\d[\t→|]))/g;
const PADDED_PAIR = /\n {1,5}(\d{1,5})[\t→|][^\n]*(?=\n {1,5}(\d{1,5})[\t→|])/g;
const BARE = /\n(\d{1,5})(?=[\t→|])/g;
const BARE_PAIR = /\n(\d{1,5})[\t→|][^\n]*(?=\n(\d{1,5})[\t→|])/g;

/** Line numbers count up by one, which tells them from a column of data. */
function countsUp(text: string, pairs: RegExp): boolean {
  for (const [, first, second] of text.matchAll(pairs)) if (Number(second) === Number(first) + 1) return true;
  return false;
}

/** Drops the padding before the line numbers of a listing. */
export const gutter: LineEncoding = {
  sameLines: true,
  quotable: true,
  encode: (text) => (countsUp(text, PADDED_PAIR) ? text.replace(PADDING, "\n") : text),
  decode: (text) =>
    countsUp(text, BARE_PAIR) ? text.replace(BARE, (_, number: string) => `\n${number.padStart(WIDTH)}`) : text,
};
