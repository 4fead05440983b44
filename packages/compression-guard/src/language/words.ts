import { win32 } from "node:path";
import type { Concept } from "./lexicon.js";
import { readQuantities } from "./quantities.js";

export interface Word extends Concept {
  pause?: "comma" | "stop";
  /** Within a sentence, so probably a name. */
  capitalised?: boolean;
}

/** A Chinese character, a run of letters and digits with any inner punctuation, a symbol or a pause. */
const TOKEN =
  /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}_])+(?:(?:[-./:@\\+]{1,3}|(?<=\d),(?=\d{3}\b))(?:(?!\p{Script=Han})[\p{L}\p{N}_])+)*|[$€£¥%,;:()、。—–]|[.!?](?=\s)| - /gu;
const COMMAS = new Set([",", "、"]);
const STOPS = new Set([";", ":", "(", ")", "。", "—", "–", ".", "!", "?", " - "]);
const COMPOUND = /^\d|-/;
const IDENTIFIER = /[_./@\\\d]|\p{Ll}\p{Lu}/u;

/** Splits text into lower-case words, identifiers and quantities. */
export function wordsOf(text: string): Word[] {
  const tokens: string[] = [];
  for (const token of spelledOut(text).match(TOKEN) ?? []) {
    if (COMPOUND.test(token)) tokens.push(...partsOf(token));
    else tokens.push(token);
  }
  return readQuantities(tokens).map((token, at, all): Word => {
    if (typeof token !== "string") return token;
    if (COMMAS.has(token)) return { key: token, pause: "comma" };
    if (STOPS.has(token)) return { key: token, pause: "stop" };
    const lower = token.toLowerCase();
    if (token.length > 1 && IDENTIFIER.test(token)) return { key: lower, family: "identifier", side: lower };
    const previous = all[at - 1];
    const opens = previous === undefined || (typeof previous === "string" && STOPS.has(previous));
    return { key: lower, capitalised: lower !== token && !opens };
  });
}

/** Spellings and split phrases that a lexicon of words in a row cannot hold, and what to read in their place. */
const REWORDINGS: [RegExp, string][] = [
  [/^[\s*#>-]*\d{1,2}[.)] |^\W*(?:no|nope|ok|okay)\s*[,.]|\b(?:e\.g|i\.e|etc)\./gi, ""],
  [/\(([^()\d]{25,200})\)/g, " because $1;"],
  [/\bfollowing (?:each|every|an?)\b/gi, "after"],
  [/\b(Dr|Mr|Mrs|Ms|Prof|St)\./g, "$1"],
  [/\b(?:leaves?|left|leaving)\b(.{0,60}?)\balone\b/gi, "$1 untouched"],
  [/\b(?:keeps?|kept|stays?|leave|left)\b(.{0,60}?) out of\b(?! the loop)/gi, "$1 excluded"],
  [/\brather\b(.{1,60}?) than\b|\b(?:prefer\w*|favou?r\w*)\b(.{1,60}?) over\b/gi, "prefer$1$2 rather than"],
  [/\b(?:can['’]?t|cannot)\b/gi, "can not"],
  [/\b(?:won|shan)['’]t\b/gi, "will not"],
  [/n['’]t\b|nt\b(?<=\b(?:do|does|should|must)nt)/gi, " not"],
  [
    /(?:\b(?:my|his|her|their|the|an|our)|['’]s) (?:explicit )?(?:ok|okay|go[- ]ahead|nod|blessing|yes)\b/gi,
    " approval",
  ],
  [/['’](?:s|m|re|ve|ll|d)\b/gi, ""],
  [/\b([ap])\.m\b\.?/gi, "$1m"],
  [/\b([a-z]{2,20})-free\b/gi, "lacking $1"],
  [/, (?:never|not|no) (?:more|higher|longer|later)\W*$|<=|≤/g, " at most "],
  [/>=|≥|(?<=\d)\+(?!\d)/g, " at least "],
];

function spelledOut(text: string): string {
  return REWORDINGS.reduce((spelled, [pattern, words]) => spelled.replace(pattern, words), text.normalize("NFKC"));
}

/** "read-only" is two words and "30-day" a number and its unit, but "eu-west-3" is one identifier. */
function partsOf(token: string): string[] {
  const [, number, unit] = /^(\d[\d.,:]{0,20})-?([a-z]+)$/i.exec(token) ?? [];
  if (number && unit) return [number, unit];
  return /^\p{L}+(?:-\p{L}+)+$|^\d+-\d+$/u.test(token) ? token.split("-") : [token];
}

/** A summary may name a file without its folders. */
export const fileNameOf = (path: string): string => win32.basename(path) || path;
