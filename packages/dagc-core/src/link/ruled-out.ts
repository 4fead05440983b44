import { CHOICE } from "./cues.js";
import { firstClause, reasonIn } from "./judgments.js";

export interface RuledOut {
  alternative: string;
  reason: string;
  confidence: "high" | "medium";
}

const NAMED_AFTER =
  /\b(?:rul(?:ed?|ing|es) out|(?:I|we)(?: have|['’]ve)? (?:rejected|dropped|discarded)|^\W*(?:rejected|rejecting)|decided against|(?:I|we)(?: won['’]t| will not| can['’]t| cannot| shouldn['’]t|['’]re not|['’]m not) (?:use|using|go with|going with)|^\W*not (?:using|going with))(?! *[,.:;]| (?:because|since|due|as)\b)|排除了?|放弃了?|不(?:使用|采用|选择?)/i;
const NAMED_BEFORE =
  / (?:(?:won['’]t|will not|wouldn['’]t|would not) (?:work|do|fit|scale)|(?:is|was|are|were) (?:ruled out|rejected|not (?:an option|viable|suitable)|unsuitable|out of the question))\b|不可行|不合适|行不通|被排除/i;
const CONSIDERED = /\b(?:considered|thought about|tried|could (?:use|go with)|looked at) (?=.{1,80}?,? but )|考虑过/i;
/** These are everyday words, so they count only beside a stated choice. */
const CONTRAST = /\b(?:instead of|rather than|over)\b|而不是|而非/i;
const LONGEST_REASON = 200;

function locate(sentence: string): { alternative: string; rest: string } | undefined {
  const after =
    NAMED_AFTER.exec(sentence) ?? CONSIDERED.exec(sentence) ?? (CHOICE.test(sentence) ? CONTRAST.exec(sentence) : null);
  if (after) {
    const tail = sentence.slice(after.index + after[0].length).replace(/^\s*using /, "");
    const alternative = firstClause(tail);
    return { alternative, rest: tail.slice(tail.indexOf(alternative) + alternative.length) };
  }
  const before = NAMED_BEFORE.exec(sentence);
  if (!before) return undefined;
  const clause = sentence.slice(0, before.index).split(/[,;:，；：]|\b(?:but|so|and|that) /i);
  return { alternative: firstClause(clause[clause.length - 1]), rest: sentence.slice(before.index + before[0].length) };
}

/** The option that a sentence rules out, and why. The reason may stand in the sentence after it. */
export function ruledOutIn(sentence: string, next = ""): RuledOut | undefined {
  const found = locate(sentence);
  if (!found?.alternative || /^(?:it|this|that|they|these|which)$/i.test(found.alternative)) return undefined;
  const stated = reasonIn(found.rest) ?? reasonIn(sentence);
  const implied =
    /^[^,;:，；：—–]*?(?:[,;:，；：—–]|\bbut\b|\bas\b)\s*(?:but |但是?)?(.+)/.exec(found.rest)?.[1] ?? next;
  const reason = (stated ?? implied).trim().replace(/[.。]$/, "");
  if (reason.length > LONGEST_REASON) return { ...found, reason: firstClause(reason), confidence: "medium" };
  return { alternative: found.alternative, reason, confidence: stated ? "high" : "medium" };
}
