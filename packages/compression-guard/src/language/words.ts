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
const IDENTIFIER = /[_./@\\\d]|\p{Ll}\p{Lu}/u;

/** Splits text into lower-case words, identifiers and quantities. */
export function wordsOf(text: string): Word[] {
  const tokens = (spelledOut(text).match(TOKEN) ?? []).flatMap(partsOf);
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

function spelledOut(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/^[\s*#>-]*\d{1,2}[.)] /, "")
    .replace(/\(([^()\d]{25,200})\)/g, " because $1;")
    .replace(/\bfollowing (each|every|an?|the)\b/gi, "after")
    .replace(/\b(Dr|Mr|Mrs|Ms|Prof|St)\./g, "$1")
    .replace(/\b(?:leaves?|left|leaving)\b(.{0,60}?)\balone\b/gi, "$1 untouched")
    .replace(/\brather\b(.{1,60}?) than\b|\b(?:prefer\w*|favou?r\w*)\b(.{1,60}?) over\b/gi, "prefer$1$2 rather than")
    .replace(/\b(?:can['’]?t|cannot)\b/gi, "can not")
    .replace(/\b(?:won|shan)['’]t\b/gi, "will not")
    .replace(/n['’]t\b|(?<=\b(?:do|does|should|must))nt\b/gi, " not")
    .replace(
      /(?<=\b(?:my|his|her|their|the|an|our) |['’]s )(?:explicit )?(?:ok|okay|go[- ]ahead|nod|blessing|yes)\b/gi,
      "approval",
    )
    .replace(/['’](?:s|m|re|ve|ll|d)\b/gi, "")
    .replace(/\b([ap])\.m\b\.?/gi, "$1m")
    .replace(/\b(?:e\.g|i\.e|etc)\./gi, "")
    .replace(/\b([a-z]{2,20})-free\b/gi, "lacking $1")
    .replace(/^\W*(?:no|nope|ok|okay)\s*[,.]/i, "")
    .replace(/, (?:never|not|no) (?:more|higher|longer|later)\W*$|<=|≤/g, " at most ")
    .replace(/>=|≥|(?<=\d)\+(?!\d)/g, " at least ");
}

/** "read-only" is two words and "30-day" a number and its unit, but "eu-west-3" is one identifier. */
function partsOf(token: string): string[] {
  const [, number, unit] = /^(\d[\d.,:]{0,20})-?([a-z]+)$/i.exec(token) ?? [];
  if (number && unit) return [number, unit];
  return /^\p{L}+(?:-\p{L}+)+$|^\d+-\d+$/u.test(token) ? token.split("-") : [token];
}

/** A summary may name a file without its folders. */
export function fileNameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1) || path;
}
