import type { LineEncoding } from "./dense.js";

// A path has a slash or an extension, which tells it from the date and hour of a log line.
const PATH = String.raw`(?=[^\s:]{0,300}?(?:[/\\][A-Za-z_.]|\.[A-Za-z]))(?:[A-Za-z]:)?[^\s:]{1,300}`;
// A line of `grep -n`: `path:12:text` for a match, `path-13-text` for its context.
const MATCH = new RegExp(String.raw`^(${PATH}):\d+:`);
const ANY_MATCH = /:\d+:/;
const NUMBERED = /^([:-])\d+\1/;
const GROUP = new RegExp(String.raw`\n(${PATH})((?:\n \d+[:-][^\n]*){2,})`, "g");
const GROUPED_LINE = /\n (\d+([:-]))/g;
const ANY_GROUPED_LINE = /\n \d+[:-]/;

const isHitIn = (path: string, line: string | undefined): boolean =>
  line?.startsWith(path) === true && NUMBERED.test(line.slice(path.length));

function encode(text: string): string {
  if (!ANY_MATCH.test(text)) return text;
  const lines = text.split("\n");
  // The first line that no earlier group has taken.
  let free = 1;
  for (let at = free; at < lines.length; at++) {
    const path = MATCH.exec(lines[at])?.[1];
    if (path === undefined) continue;
    let start = at;
    while (start > free && isHitIn(path, lines[start - 1])) start--;
    while (isHitIn(path, lines[at + 1])) at++;
    free = at + 1;
    if (start === at) continue;
    for (let hit = start; hit <= at; hit++) lines[hit] = ` ${lines[hit].slice(path.length + 1)}`;
    lines[start] = `${path}\n${lines[start]}`;
  }
  return lines.join("\n");
}

function decode(text: string): string {
  if (!ANY_GROUPED_LINE.test(text)) return text;
  return text.replace(GROUP, (_, path: string, hits: string) =>
    hits.replace(GROUPED_LINE, (_line, number: string, separator: string) => `\n${path}${separator}${number}`),
  );
}

/** Names a file once above its search hits, as ripgrep does in a terminal. The path stays whole, to be copied. */
export const searchHits: LineEncoding = { encode, decode, sameLines: false, quotable: true };
