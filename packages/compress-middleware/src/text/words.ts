import { STOP_WORDS } from "./stop-words.js";

export interface Word {
  text: string;
  /** Lower case and without its ending, so that forms of one word match. Empty for a word that carries no content. */
  term: string;
}

// Chinese runs are capped, because the segmenter slows down on long ones.
const WORD =
  /[A-Za-z]+(?=[ ,]|\.?$)|\p{sc=Han}{1,100}|\bO\([^()]{1,20}\)|(?:[^\P{L}\p{sc=Han}]|[\p{N}_])(?:[^\P{L}\p{sc=Han}]|[\p{N}\p{M}_]|[./](?=\w)|[+#]+(?![\w+#]))*/gu;
const ENDING = /(?<=[a-z]{3})(?:ations?|ing|ie[sd]|ed|es|(?<!s)s|ly|e|y)$/;

const HAN = /^\p{sc=Han}/u;
/** Most words of a text are common ones, so their terms are remembered, up to this many. */
const REMEMBERED_TERMS = 30_000;
const LONGEST_REMEMBERED = 12;

const terms = new Map<string, string>();
let chinese: Intl.Segmenter | undefined;

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const found of text.match(WORD) ?? []) {
    if (found.charCodeAt(0) > 127 && HAN.test(found)) {
      chinese ??= new Intl.Segmenter("zh", { granularity: "word" });
      for (const { segment } of chinese.segment(found)) words.push({ text: segment, term: chineseTerm(segment) });
    } else {
      words.push({ text: found, term: terms.get(found) ?? termOf(found) });
    }
  }
  return words;
}

function termOf(word: string): string {
  const lower = word.toLowerCase().replaceAll(" ", "");
  const term = STOP_WORDS.has(lower) ? "" : stem(lower);
  if (terms.size === REMEMBERED_TERMS) terms.clear();
  // A longer word is a slice, which would keep its whole message in memory.
  if (word.length <= LONGEST_REMEMBERED) terms.set(word, term);
  return term;
}

function stem(word: string): string {
  return word.replace(ENDING, "").replace(/([b-df-hj-np-tv-z])\1$/, "$1");
}

/** The segmenter often joins function words, as in 我的 or 其实是. */
function chineseTerm(word: string): string {
  const isStop = (part: string): boolean =>
    STOP_WORDS.has(part) ||
    (part.length > 1 && [1, 2].some((at) => STOP_WORDS.has(part.slice(0, at)) && isStop(part.slice(at))));
  return isStop(word) ? "" : word;
}
