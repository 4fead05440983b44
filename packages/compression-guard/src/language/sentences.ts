import { sentenceBreaks } from "@dagc/core/engine";
import { proseLines } from "./prose-lines.js";

/** A short order about "it" or "them" means nothing without the sentence before it. */
const REFERS_BACK = /^(?:\S+ ){1,4}(?:it|them|that|this|those)(?: \w+){0,2}\W*$|^.{0,6}[它此].{0,4}$/i;
/** Comparing two sentences costs the product of their lengths, so a longer one is cut, at a pause if it has one. */
const LONGEST_SENTENCE = 600;
const PIECE = new RegExp(
  `.{1,${LONGEST_SENTENCE}}$|.{100,${LONGEST_SENTENCE}}[,;，]|.{100,${LONGEST_SENTENCE}} |.{1,${LONGEST_SENTENCE}}`,
  "gsu",
);
const ITEM = /^(?:[-*+•]|\d{1,2}[.)]) +/;
/** A demand that its list completes, such as "Never do these:" or "## You must not". The group is the demand. */
const LEAD_IN =
  /^[#*\s]*((?:[\w']+ ){0,4}(?:never|always|avoid|must|do not|don['’]t|should not|forbidden|prohibited|not allowed)(?: [a-z]+){0,2}?)(?: do)?(?: any of)?(?: (?:these|the following)(?: \w+)?)?[*:]*$/i;
const HAS_OWN_FORCE = /\b(?:never|always|avoid|must|not?)\b|n['’]t\b/i;

/** The sentences of a text's prose. An item of a list is read with the demand that leads into it. */
export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  let demand: string | undefined;
  proseLines(text).forEach((line, at, lines) => {
    const bullet = ITEM.exec(line)?.[0];
    if (!bullet) demand = undefined;
    addSentences(demand && !HAS_OWN_FORCE.test(line) ? `${demand} ${line.slice(bullet?.length)}` : line, sentences);
    if (bullet || !ITEM.test(lines[at + 1] ?? "") || !/^#|[:*]$/.test(line)) return;
    demand = LEAD_IN.exec(sentences[sentences.length - 1])?.[1];
    if (demand) sentences.pop();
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
