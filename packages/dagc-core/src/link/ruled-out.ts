import { CAUSE, CHOICE } from "./cues.js";
import { firstClause, isQuestion, reasonIn } from "./judgments.js";

export interface RuledOut {
  alternative: string;
  reason: string;
  confidence: "high" | "medium";
}

const NAMED_AFTER =
  /\b(?:rul(?:ed?|ing|es) out|(?:I|we)(?: have|['’]ve)? (?:rejected|dropped|discarded)|^\W*(?:rejected|rejecting)|decided against|(?:I|we)(?: won['’]t| will not| can['’]t| cannot| shouldn['’]t|['’]re not|['’]m not) (?:use|using|go with|going with)|^\W*not (?:using|going with))(?! *[,.:;]| (?:because|since|due|as)\b)|(?<!被)(?:排除|放弃)了?|不(?:使用|采用|选择?)/i;
const NAMED_BEFORE =
  / (?:(?:won['’]t|will not|wouldn['’]t|would not) (?:work|do|fit|scale)|(?:is|was|are|were) (?:ruled out|rejected(?! (?:by|with) )|not (?:an option|viable|suitable|a good fit|the (?:root )?cause)|unsuitable|overkill|a (?:poor|bad) fit|out of the question))\b|不可行|不合适|行不通|被(?:排除|放弃|否决)/i;
const CONSIDERED = /\b(?:considered|thought about|tried|could (?:use|go with)|looked at) (?=.{1,80}?,? but )|考虑过/i;
/** These are everyday words, so they count only beside a stated choice. */
const CONTRAST = /\b(?:instead of|rather than|over)\b|而不是|而非/i;
const PLAIN_CHOICE = /\b(?:I|we) use\b|选择|选用|采用/i;
/** So does a flaw, when the choice follows from it: "X lacks locks, so I chose Y". */
const FLAW =
  / (?=(?:lacks?|(?:does|do)(?: not|n['’]t) support|ha(?:s|ve) no|(?:is|are|was|were) too) [^,;]{1,80}, so )/i;
/** These count only with a causal word. */
const SHUNNED = /\b(?:(?:I|we)(?: should| will|['’]ll)? avoid(?:ed)?|(?:do not|don['’]t) use)\b|不要?用(?![了担谢客])/i;
/** "We cannot rule out X" keeps X open. */
const LEFT_OPEN =
  /(?:not|n['’]t|never|(?<!decided )\bto)(?: yet| fully| completely| entirely)? rule[ds]? out|(?:不|不能|无法|未|没有?)排除/i;
const SECOND_OPTION = /^ and [\w.-]*\w(?=[,.:;]| (?:because|since|due|as)\b)/;
const PRONOUN = /^(?:it|this|that|they|these|which|[它这那]们?)$/i;
const LONGEST_REASON = 200;

function cueBeforeOption(sentence: string): RegExpExecArray | null {
  const outright = NAMED_AFTER.exec(sentence) ?? CONSIDERED.exec(sentence);
  if (outright) return outright;
  const contrast = CONTRAST.exec(sentence);
  if (contrast && (CHOICE.test(sentence) || (contrast[0] !== "over" && PLAIN_CHOICE.test(sentence)))) return contrast;
  const shunned = SHUNNED.exec(sentence);
  return shunned && CAUSE.test(sentence) ? shunned : null;
}

function locate(sentence: string): { alternative: string; rest: string } | undefined {
  const after = cueBeforeOption(sentence);
  if (after) {
    const tail = sentence.slice(after.index + after[0].length).replace(/^\s*using /, "");
    const first = firstClause(tail);
    const rest = tail.slice(tail.indexOf(first) + first.length);
    const second = SECOND_OPTION.exec(rest)?.[0] ?? "";
    return { alternative: first + second, rest: rest.slice(second.length) };
  }
  const verdict = NAMED_BEFORE.exec(sentence);
  const before = verdict ?? FLAW.exec(sentence);
  if (!before) return undefined;
  const clauses = sentence.slice(0, before.index).split(/[,;:，；：]|\b(?:but|so|and|that) /i);
  const alternative = firstClause(clauses[clauses.length - 1]);
  const rest = sentence.slice(before.index + before[0].length);
  if (verdict) return { alternative, rest };
  // The flaw is itself the reason.
  return CHOICE.test(rest) ? { alternative, rest: `: ${rest.slice(0, rest.search(/, so /i))}` } : undefined;
}

/** The option that a sentence rules out, and why. The reason may stand in the sentence after it. */
export function ruledOutIn(sentence: string, next = ""): RuledOut | undefined {
  const found = locate(sentence);
  if (!found?.alternative || PRONOUN.test(found.alternative)) return undefined;
  if (LEFT_OPEN.test(sentence) || isQuestion(sentence)) return undefined;
  const stated = reasonIn(found.rest) ?? reasonIn(sentence);
  const implied =
    /^了?\s*[(（]([^()（）]+)[)）][.。]?\s*$/.exec(found.rest)?.[1] ??
    /^[^,;:，；：—–]*?(?:[,;:，；：—–]|\bbut\b|\bas\b)\s*(?:but |但是?)?(.+)/.exec(found.rest)?.[1] ??
    next;
  const reason = (stated ?? implied).trim().replace(/[.。]$/, "");
  return {
    alternative: found.alternative,
    reason:
      reason.length > LONGEST_REASON ? reason.slice(0, LONGEST_REASON).replace(/ \S*$|[\ud800-\udbff]$/, "") : reason,
    confidence: stated ? "high" : "medium",
  };
}
