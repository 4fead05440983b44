import { STOP_WORDS } from "./stop-words.js";

export interface Word {
  text: string;
  /** Lower case and without its ending, so that forms of one word match. Empty for a word that carries no content. */
  term: string;
}

// Chinese runs are capped, because the segmenter slows down on long ones.
const WORD =
  /(\p{sc=Han}{1,100})|\bO\([^()]{1,20}\)|(?:[^\P{L}\p{sc=Han}]|[\p{N}_])(?:[^\P{L}\p{sc=Han}]|[\p{N}\p{M}_]|[./](?=\w)|[+#]+(?![\w+#]))*/gu;
const ENDING = /(?<=[a-z]{3})(?:ations?|ing|ie[sd]|ed|es|(?<!s)s|ly|e|y)$/;

let chinese: Intl.Segmenter | undefined;

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const [found, han] of text.matchAll(WORD)) {
    if (han) {
      chinese ??= new Intl.Segmenter("zh", { granularity: "word" });
      for (const { segment } of chinese.segment(han)) words.push({ text: segment, term: chineseTerm(segment) });
    } else {
      const lower = found.toLowerCase().replaceAll(" ", "");
      words.push({ text: found, term: STOP_WORDS.has(lower) ? "" : stem(lower) });
    }
  }
  return words;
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
