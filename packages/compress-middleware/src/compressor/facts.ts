import { findValues, RULE } from "@dagc/core/engine";
import { announcesConclusion } from "../conclusions/find.js";
import { isNumeral } from "../text/numbers.js";
import { NEGATION } from "../text/patterns.js";
import { wordsOf } from "../text/words.js";

/** What one fact is worth to the next agent. Words only decide among sentences that bring no value. */
export const WORTH = {
  identifier: 1.5,
  value: 1,
  negation: 0.6,
  conclusion: 0.5,
  opening: 0.3,
  name: 0.2,
  word: 0.02,
};
/** A word is worth more the more sentences use it, up to this many: it is what the message is about. */
const TOPIC_SENTENCES = 5;

const LIST_NUMBER = /^\W{0,4}(?:step )?\d{1,2}[.):、]\W{0,2}(?=\s|\p{L})/iu;
/** What the next agent cannot work out again: a URL, a path, a file, a snake_case name or a ticket such as OPS-12. */
const IDENTIFIER =
  /^https?:|^[~.]*\/\w+[/.]|\w\/[\w-]+\.[a-z]{1,4}\b|^[\w-]+\.[a-z]{2,4}$|^[A-Za-z]{2,}(?:_[A-Za-z\d]{2,})+$|^[A-Z]{2,}-\d+$/;
const TAKES_SIDES = /^(?:I|we) (?:\w+ly )?(?:dis)?agree\b|^我?同意/i;
/** A condition or a duty is a negation in other words. */
const RESTRICTS = /^Only\b|\b(?:unless|only (?:if|when|after)|must(?! have| be))\b/;
const PROHIBITION =
  /(?:^|[,:;] |^\W+|\bplease )(?:do not|don['’]t|never|avoid)\b|\bwarning\b|不要|不许|不准|切勿|请勿/i;

/** Each sentence's facts and their worth. Two sentences that state the same fact give the same key. */
export function factsOf(sentences: readonly string[]): Map<string, number>[] {
  const all = sentences.map(ownFacts);
  const uses = new Map<string, number>();
  for (const facts of all) for (const fact of facts.keys()) uses.set(fact, (uses.get(fact) ?? 0) + 1);
  for (const facts of all) {
    for (const [fact, worth] of facts) {
      if (worth === WORTH.word) facts.set(fact, worth * Math.min(TOPIC_SENTENCES, uses.get(fact) ?? 1));
    }
  }
  all.find((facts) => facts.size > 0)?.set("the opening", WORTH.opening);
  if (/[?？]$/.test(sentences.at(-1) ?? "")) all.at(-1)?.set("the closing question", WORTH.value);
  return all;
}

function ownFacts(sentence: string): Map<string, number> {
  const text = sentence.replace(LIST_NUMBER, "");
  const facts = new Map<string, number>();
  const words = wordsOf(text);
  for (const { text: word, term } of words) {
    const isName = word !== words[0].text && word.length > 1 && word[0] >= "A" && word[0] <= "Z";
    if (term) facts.set(term, isName || isNumeral(word) ? WORTH.name : WORTH.word);
  }
  if (NEGATION.test(text) || RESTRICTS.test(text) || TAKES_SIDES.test(text))
    facts.set(`not ${[...facts.keys()]}`, WORTH.negation);
  else if (announcesConclusion(text)) facts.set(`so ${[...facts.keys()]}`, WORTH.conclusion);
  for (const digits of text.match(/\d+(?:[.,]\d+)*/g) ?? []) facts.set(`=${digits.replaceAll(",", "")}`, WORTH.value);
  for (const value of findValues(text))
    if (/[a-z]{2}/i.test(value)) {
      const isIdentifier = IDENTIFIER.test(value) || text.includes(`\`${value}\``);
      facts.set(`=${value}`, isIdentifier ? WORTH.identifier : WORTH.value);
    }
  return facts;
}

/** An order not to do something, or a rule with a negation. Losing one does the most harm. */
export function forbids(sentence: string): boolean {
  return (
    PROHIBITION.test(sentence) ||
    (RULE.test(sentence) && /not|n['’]t|never|禁|不得/i.test(RULE.exec(sentence)?.[0] ?? ""))
  );
}
