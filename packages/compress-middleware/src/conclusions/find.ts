import { figuresIn } from "../text/numbers.js";
import { matchesOf, NEGATION } from "../text/patterns.js";
import { wordsOf } from "../text/words.js";
import { CORRECTION, COURTESY, DECLARATION, INFERENCE, LABEL, NOT_OWN_VIEW, NOTATION, TURN } from "./cues.js";
import { OPENS_ON_OPTION, optionsIn } from "./options.js";
import { OPENING_VERDICT } from "./stance.js";

interface Statement {
  /** The sentences that it stands in: one, or a label and what follows it. */
  sentences: number[];
  /** The part that states the conclusion, without markup. */
  text: string;
  /** Its wording or its form says that it is a conclusion. */
  announced: boolean;
}

/** How plainly a sentence announces a conclusion. Standing last adds up to 1, so a later, plain revision wins. */
const STRENGTH = { marked: 4.6, declared: 4, terse: 3.4, vague: 3, closing: 2.5, inferred: 2, plain: 1, aside: 0 };
const VALUE_BONUS = 0.5;
const CORRECTION_BONUS = 0.5;
/** A conclusion is short. Of a longer sentence only this many characters at the end are read. */
const LONGEST = 600;
const TERSE_WORDS = 4;
/** Up to this many characters, a sentence says one thing. */
const SHORT = 80;

/**
 * Where a message states its conclusion. If nothing announces one, it is the opening or the closing statement,
 * and both are given, the likelier first.
 */
export function findConclusion(sentences: readonly string[]): Statement[] {
  const texts = sentences.map(withoutMarkup);
  const closing = texts.findLastIndex((text) => !COURTESY.test(text) && /[\p{L}\p{N}]/u.test(text));
  const candidates: Candidate[] = [];
  let best: Candidate | undefined;
  let bestRank = 0;
  // From the end, because a marked answer there spares reading the rest.
  for (let index = texts.length - 1; index >= 0; index--) {
    const bonus = (index + 1) / texts.length + (CORRECTION.test(texts[index]) ? CORRECTION_BONUS : 0);
    if (bestRank >= STRENGTH.marked + VALUE_BONUS + bonus) continue;
    const candidate = candidateAt(texts, index, index === closing);
    if (!candidate) continue;
    candidates.push(candidate);
    const rank = candidate.strength + bonus + (hasValue(candidate.text) ? VALUE_BONUS : 0);
    if (candidate.strength > STRENGTH.aside && rank > bestRank) [best, bestRank] = [candidate, rank];
  }
  if (!best) return candidates.slice(0, 1);

  const own = candidates.filter(({ strength }) => strength > STRENGTH.aside);
  const [first, last] = [own[own.length - 1], own[0]];
  if (own.some(({ announced }) => announced) || first === last) return [best];
  // A calculation ends on its result, and prose opens with its point.
  const isCalculation = own.filter(({ text }) => hasValue(text)).length > 1 || optionsIn(best.text).length > 0;
  return isCalculation ? [best, best === first ? last : first] : [first, last];
}

/**
 * The sentences without which a message would seem to conclude something else. Among them is the last one to name
 * an option or mark an answer, since readers and graders take that for the last word.
 */
export function concludingSentences(sentences: readonly string[]): number[] {
  const lastWord = sentences.findLastIndex((sentence) => /\([A-H]\)|\\boxed/.test(sentence));
  return [...(findConclusion(sentences)[0]?.sentences ?? []), ...(lastWord < 0 ? [] : [lastWord])];
}

/** Whether a sentence is worded as a conclusion, be it the main one or not. */
export function announcesConclusion(sentence: string): boolean {
  return (
    DECLARATION.test(sentence) ||
    /^\W*(?:therefore|thus|overall|in s(?:hort|ummary))|^(?:因此|所以|综上|总之)/i.test(sentence)
  );
}

interface Candidate extends Statement {
  strength: number;
}

function candidateAt(texts: readonly string[], index: number, isLast: boolean): Candidate | undefined {
  const whole = texts[index] ?? "";
  const at = (strength: number, text: string): Candidate => ({
    sentences: [index],
    text,
    strength,
    announced: strength > STRENGTH.plain,
  });
  if (!/[\p{L}\p{N}]/u.test(whole) || whole.endsWith("?")) return undefined;

  const turn = matchesOf(whole, TURN).at(-1);
  const afterTurn = turn ? whole.slice(turn.index + turn[0].length) : "";
  const turns = afterTurn && (NOT_OWN_VIEW.test(whole) || COURTESY.test(whole) || isCued(afterTurn) || !isCued(whole));
  const text = turns ? afterTurn : whole;

  const notation = matchesOf(text, NOTATION).at(-1)?.slice(1).find(Boolean);
  if (notation && (isLast || !NOT_OWN_VIEW.test(text))) return at(STRENGTH.marked, notation);
  if (NOT_OWN_VIEW.test(text)) return at(STRENGTH.aside, text);

  const label = LABEL.exec(text);
  const labelled = label ? text.slice(label.index + label[0].length).trim() : "";
  if (labelled) return at(STRENGTH.marked, labelled);
  if (label || text.endsWith(":")) {
    const next = texts[index + 1];
    if (!next || !(label || DECLARATION.test(text))) return undefined;
    return { ...at(label ? STRENGTH.marked : STRENGTH.declared, next), sentences: [index, index + 1] };
  }

  const isTerse = (isLast || index === 0) && text.length < 40 && wordsOf(text).length <= TERSE_WORDS;
  const isBareValue = isTerse && (optionsIn(text).length === 1 || /^[-$€£¥]*\d[\d,./]*[%$]?[.。]?$/.test(text));
  if (isLast && (isBareValue || OPENS_ON_OPTION.test(text)) && !listsOptions(texts, index))
    return at(STRENGTH.marked, text);
  if (DECLARATION.test(text) && saysSomething(text))
    return at(isVague(text) ? STRENGTH.vague : STRENGTH.declared, text);
  if (COURTESY.test(text)) return undefined;
  if (index === 0 && OPENING_VERDICT.test(text)) return at(STRENGTH.terse, text);
  if (!saysSomething(text)) return undefined;
  const bare = text.replace(/^[\p{L} ]+: ?/u, "");
  if (isTerse && isFragment(bare)) return at(STRENGTH.terse, bare);
  const givesOneValue = isLast && text.length <= SHORT && figuresIn(text).length + optionsIn(text).length === 1;
  if (givesOneValue && texts.slice(0, index).some(hasValue)) return at(STRENGTH.closing, text);
  return at(INFERENCE.test(text) ? STRENGTH.inferred : STRENGTH.plain, text);
}

/** A long remark about the answer, which names none. */
function isVague(text: string): boolean {
  return (
    text.length > SHORT && !hasValue(text) && !/\b(?:I|[Ww]e)\b(?! (?:want|must|need))|\w [A-Z]|\p{sc=Han}/u.test(text)
  );
}

/** The message goes through the options one by one, so its last one is no choice. */
function listsOptions(texts: readonly string[], index: number): boolean {
  const [option = -1] = optionsIn(texts[index] ?? "");
  const earlier = texts.slice(Math.max(0, index - 4), index).findLast((text) => OPENS_ON_OPTION.test(text));
  return earlier !== undefined && optionsIn(earlier)[0] === option - 1;
}

function isCued(text: string): boolean {
  return text.search(NOTATION) >= 0 || LABEL.test(text) || DECLARATION.test(text) || OPENING_VERDICT.test(text);
}

function hasValue(text: string): boolean {
  return /\d/.test(text) || optionsIn(text).length > 0;
}

export function saysSomething(text: string): boolean {
  const said = text.replace(/\bagent[ _]?\d+/gi, "").slice(0, 120);
  return hasValue(said) || NEGATION.test(said) || [said.slice(0, said.indexOf(" ", 24) + 1), said].some(hasTerms);
}

function hasTerms(text: string): boolean {
  return wordsOf(text).some(({ term }) => term);
}

/** A bare answer, such as "Canberra" or "42 apples", and not a short remark. */
function isFragment(text: string): boolean {
  const words = wordsOf(text);
  return words.length <= 2 && words.every(({ term }) => term);
}

function withoutMarkup(sentence: string): string {
  const end = sentence.slice(-LONGEST);
  if (!/[^ -~]|[*_`\\]|^[-#> ]| {2}/.test(end)) return end;
  return end
    .normalize("NFKC")
    .replaceAll("’", "'")
    .replace(/\*\*|__|`|\\[()[\]!, ]|^\s*(?:#{1,6} (?!-?\d)|[-*>•] )/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
