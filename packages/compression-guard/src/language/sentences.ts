import { stripVTControlCharacters } from "node:util";
import { isProse, sentenceBreaks } from "@dagc/core/engine";

/** A short order about "it" or "them" means nothing without the sentence before it. */
const REFERS_BACK = /^(?:\S+ ){1,4}(?:it|them|that|this|those)(?: \w+){0,2}\W*$|^.{0,6}[它此].{0,4}$/i;
const LOG_LINE = /^[\w./-]{1,200}:\d+:/;
/** Comparing two sentences costs the product of their lengths, so a longer one is cut, at a pause if it has one. */
const LONGEST_SENTENCE = 600;
const PIECE = new RegExp(
  `.{1,${LONGEST_SENTENCE}}$|.{100,${LONGEST_SENTENCE}}[,;，]|.{100,${LONGEST_SENTENCE}} |.{1,${LONGEST_SENTENCE}}`,
  "gsu",
);
const FENCE = /^\s*(?:```|~~~)/;

/** The sentences of a text's prose, without its code, data and logs. */
export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  const lines = stripVTControlCharacters(text).replaceAll("\u00a0", " ").split("\n");
  const lastFence = lines.findLastIndex((line) => FENCE.test(line));
  let fenced = false;
  lines.forEach((raw, at) => {
    // A fence that is never closed hides nothing.
    if (FENCE.test(raw)) fenced = !fenced && at < lastFence;
    else if (!fenced) {
      const line = raw.replace(/<\/?[a-z][\w-]{0,40}>/gi, "").trim();
      if (line && !LOG_LINE.test(line) && isProse(line.replace(/^[>[$]+|;$/g, ""))) addSentences(line, sentences);
    }
  });
  return sentences;
}

function addSentences(line: string, sentences: string[]): void {
  let start = 0;
  let joinable = false;
  for (const end of [...sentenceBreaks(line), line.length]) {
    const sentence = line.slice(start, end);
    start = end;
    if (sentence.length > LONGEST_SENTENCE)
      for (const [piece] of sentence.matchAll(PIECE)) sentences.push(piece.trim());
    else if (joinable && REFERS_BACK.test(sentence.trim())) {
      sentences[sentences.length - 1] += sentence;
      joinable = false;
      continue;
    } else sentences.push(sentence.trim());
    joinable = true;
  }
}
