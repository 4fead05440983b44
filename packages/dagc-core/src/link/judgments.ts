import { CAUSE, CHOICE, FINDING, RULE, USER_RULE } from "./cues.js";
import { findValues } from "./values.js";

interface Judgment {
  action: "choose" | "find" | "constrain";
  target?: string;
  values: string[];
}

/** Punctuation inside a URL, a time or a figure ends nothing. */
const CLAUSE_END =
  /[;!()，。；：！？\n]|,(?!\d{3})|[:?](?![\w/])|\.(?:\s|$)| [-–—] | (?:and|but|as|for|to|with|which|instead|rather|over|so) /;
const LONGEST_SUBJECT = 60;
const ANNOUNCEMENT = /(?:ll|will|should|let['’]s) (?:use|take|keep)$/i;
const NAMES_NOTHING = /^(?:(?:do )?(?:it|this|that|them|these|those|so)\W*|\p{P}*\w?)$/iu;

export const isQuestion = (sentence: string): boolean => /[?？]\W*$/.test(sentence.slice(-8));

/** The start of `text` up to the end of its clause, without a leading article. */
export function firstClause(text: string): string {
  const head = text.slice(0, 2 * LONGEST_SUBJECT).replace(/^[\s:：*"']*(?:(?:that|the|an?|to) )*/i, "");
  const ends = [head.search(CLAUSE_END), head.search(CAUSE)].filter((at) => at >= 0);
  const clause = head.slice(0, Math.min(head.length, ...ends)).trim();
  if (clause.length <= LONGEST_SUBJECT) return clause;
  return clause.slice(0, Math.max(0, clause.lastIndexOf(" ", LONGEST_SUBJECT)));
}

/** An `agent` is the model in a message that also acts. */
export type Speaker = "user" | "assistant" | "agent";

/** The choice, finding or constraint that a sentence states. A user's words count as a constraint more readily. */
export function judgmentIn(sentence: string, speaker: Speaker): Judgment | undefined {
  const asks = isQuestion(sentence);
  if (speaker !== "user" && asks) return undefined;
  const cues = [
    ["choose", CHOICE],
    ["constrain", speaker === "user" ? USER_RULE : RULE],
    ["find", FINDING],
  ] as const;
  for (const [action, cue] of cues) {
    const match = cue.exec(sentence);
    // "I'll use grep" before a call only announces that call.
    if (!match || (speaker === "agent" && ANNOUNCEMENT.test(match[0]) && !CAUSE.test(sentence))) continue;
    const values = findValues(sentence);
    const clause = firstClause(sentence.slice(match.index + match[0].length));
    const subject = NAMES_NOTHING.test(clause) ? "" : clause;
    const target =
      values.find((value) => subject.includes(value)) ?? (action === "find" || !subject ? values[0] : undefined);
    if (target !== undefined) return { action, target, values };
    if (subject && action !== "find") return { action, target: subject, values: [subject, ...values] };
    // The user's "never do that" still binds. Anything else that names nothing is commentary.
    if (speaker === "user" && action === "constrain" && !asks) return { action, values };
  }
  return undefined;
}

/** The reason that a sentence states, from its causal word to the end of that clause. */
export function reasonIn(sentence: string): string | undefined {
  const at = sentence.search(CAUSE);
  if (at < 0) return undefined;
  const opensSentence = !/[\p{L}\d]/u.test(sentence.slice(0, at).replace(/^\W*\w+:/, ""));
  const rest = sentence.slice(at);
  const end = rest.search(opensSentence ? /[,，;；\n]/ : /[;；\n]/);
  return (end < 0 ? rest : rest.slice(0, end)).trim().replace(/[.。!:]$/, "");
}
