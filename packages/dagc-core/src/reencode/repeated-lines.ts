import type { LineEncoding } from "./dense.js";

/** Shorter runs save too little to be worth a note. */
const MIN_REPEATS = 4;
const MIN_SAVED_CHARS = 200;
/** A note that claims more than this is not one of ours. */
const MAX_RESTORED_CHARS = 64_000_000;

const RUN = new RegExp(String.raw`(\n[^\n]+)\1{${MIN_REPEATS}}(?=\n|$)`, "g");
const NOTE = /\n([ \t]*)(?![ \t])([^\n]+)\n\1 \[the line above occurs (\d+) times in a row\](?=\n|$)/g;

function encode(text: string): string {
  let encoded = "";
  let copied = 0;
  for (const { 1: line, index } of text.matchAll(RUN)) {
    if (index < copied) continue;
    let count = 0;
    let end = index;
    for (; text.startsWith(line, end) && (text[end + line.length] ?? "\n") === "\n"; end += line.length) count++;
    const indent = line.slice(1).search(/[^ \t]/);
    if (indent === -1 || (count - 1) * line.length < MIN_SAVED_CHARS) continue;
    encoded += `${text.slice(copied, index)}${line}${line.slice(0, indent + 1)} [the line above occurs ${count} times in a row]`;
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
    return restored > MAX_RESTORED_CHARS ? note : line.repeat(Number(count));
  });
}

/** Writes a run of identical lines once, with its length. */
export const repeatedLines: LineEncoding = { encode, decode, sameLines: false, quotable: false };
