import { type LineEncoding, MAX_CHARS } from "./dense.js";

/** Shorter runs save too little to be worth a note. */
const MIN_REPEATS = 4;
const MIN_SAVED_CHARS = 200;

const NOTE = /\n([ \t]*)(?![ \t])([^\n]+)\n\1 \[the line above occurs (\d+) times in a row\](?=\n|$)/g;

function lineEnd(text: string, start: number): number {
  const end = text.indexOf("\n", start + 1);
  return end === -1 ? text.length : end;
}

function encode(text: string): string {
  let encoded = "";
  let copied = 0;
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = lineEnd(text, start);
    const length = end - start;
    // Most lines are ruled out by where the next one would have to end.
    if (text[end + length] !== "\n") continue;
    const line = text.slice(start, end);
    while (text.startsWith(line, end) && lineEnd(text, end) === end + length) end += length;
    const count = (end - start) / length;
    if (count <= MIN_REPEATS || end - start - length < MIN_SAVED_CHARS) continue;
    const indent = line.slice(1).search(/[^ \t]/);
    if (indent === -1) continue;
    const note = `${line.slice(0, indent + 1)} [the line above occurs ${count} times in a row]`;
    encoded += text.slice(copied, start) + line + note;
    copied = end;
  }
  return encoded + text.slice(copied);
}

function decode(text: string): string {
  if (!text.includes(" times in a row]")) return text;
  let restored = 0;
  return text.replace(NOTE, (note, indent: string, rest: string, count: string) => {
    const line = `\n${indent}${rest}`;
    restored += line.length * Number(count);
    // A note that claims more is not one of ours.
    return restored > MAX_CHARS ? note : line.repeat(Number(count));
  });
}

/** Writes a run of identical lines once, with its length. */
export const repeatedLines: LineEncoding = { encode, decode, sameLines: false, quotable: false };
