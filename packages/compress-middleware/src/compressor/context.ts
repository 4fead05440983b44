import type { Sentence } from "../text/sentences.js";

const HEADING = /^#{1,6} |^\*\*[^*]{1,60}\*\*$/;
const LEAD_IN = /[:：]\**$/;
const LIST_ITEM = /^(?:[-*+•] |\d{1,2}[.)、]|\(?[A-Ha-h]\) )/;
const PRONOUN =
  /^(?:It(?! (?:is|was|seems|appears) (?:\w+ )?(?:to|that)\b)|Its|They|This|These|Otherwise)\b|^(?:它|否则)/;

/** A heading or a lead-in, which says nothing without what follows it. */
export function introduces({ text, kind }: Sentence): boolean {
  return kind === "prose" && (HEADING.test(text) || LEAD_IN.test(text.slice(-4)));
}

/** For each sentence, the earlier one without which it would be misread, or -1: its heading, lead-in or antecedent. */
export function contextOf(sentences: readonly Sentence[]): number[] {
  let heading = -1;
  let leadIn = -1;
  let lineStart = -1;
  return sentences.map((sentence, index) => {
    const { text, gap, kind } = sentence;
    const opensLine = index === 0 || gap.includes("\n");
    if (opensLine) lineStart = index;
    const isItem = LIST_ITEM.test(sentences[lineStart]?.text ?? "");
    if (opensLine && !isItem && leadIn !== index - 1) leadIn = -1;
    if (kind === "prose" && HEADING.test(text)) {
      [heading, leadIn] = [index, -1];
      return -1;
    }
    const isListed = leadIn >= 0 && (isItem || kind === "code" || !/\w{3} \w+ \w{3}|=/.test(text));
    const own = isListed ? leadIn : heading;
    if (introduces(sentence) && !isItem) leadIn = index;
    return PRONOUN.test(text) || (isItem && !opensLine) ? (isItem && !PRONOUN.test(text) ? lineStart : index - 1) : own;
  });
}
