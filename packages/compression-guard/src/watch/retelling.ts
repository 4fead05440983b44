import { findValues } from "@dagc/core/engine";
import type { ViewMessage } from "@dagc/types";
import { readStatement } from "../language/statement.js";
import { holds, type Transcript, textOf } from "./transcript.js";

/** Fewer terms than this are shared by chance. */
const FEWEST_TERMS = 3;
/** The start of a text is enough to tell what it is about. */
const SUMMARY_SAMPLE = 4_000;
const MESSAGE_SAMPLE = 400;
/** The share of its terms that a retelling has in common with what it retells. */
const RETOLD = 0.5;
/** A summary's values all come from its conversation, but for those of the last reply, which no request showed. */
const MOST_FOREIGN_VALUES = 0.1;
const MOST_VALUES = 100;
/** What looks like a value but is how a summary writes: phrases, `call()`, line ranges and CAPITALS. */
const OWN_WORDING = /[\s(:]|^\d+-\d+$|^[A-Z]+$/;
/** Someone who starts a conversation speaks of themselves, or asks. A summary reports. */
const ADDRESSING = /\b(?:I|me|my|you|please|hi|hello)\b|[我你您请?？]/i;

const termsOf = (text: string, length: number): Set<string> =>
  new Set(readStatement(text.slice(0, length)).terms.map(({ key }) => key));

function isLargelyIn(terms: Set<string>, other: Set<string>): boolean {
  const shared = [...terms].filter((key) => other.has(key)).length;
  return shared >= FEWEST_TERMS && shared >= terms.size * RETOLD;
}

function spokenTerms(messages: readonly ViewMessage[]): Set<string> {
  const spoken = messages.filter(({ role }) => role !== "tool");
  return new Set(spoken.flatMap((message) => [...termsOf(textOf(message), MESSAGE_SAMPLE)]));
}

/** Whether a text that does not call itself a summary is one of `messages` all the same. */
export function retells(text: string, messages: readonly ViewMessage[]): boolean {
  if (ADDRESSING.test(text.slice(0, MESSAGE_SAMPLE))) return false;
  const opening = textOf(messages[0]);
  // The same task given again starts in the same words.
  if (opening.length > 0 && text.startsWith(opening.slice(0, MESSAGE_SAMPLE / 10))) return false;
  return isLargelyIn(termsOf(text, SUMMARY_SAMPLE), spokenTerms(messages));
}

/** A test of whether a summary is of a conversation: it retells the task, and names no values that are foreign to it. */
export function isSummaryOf(summary: string): (conversation: Transcript) => boolean {
  const terms = termsOf(summary, SUMMARY_SAMPLE);
  const values = findValues(summary.slice(0, SUMMARY_SAMPLE))
    .filter((value) => !OWN_WORDING.test(value))
    .slice(0, MOST_VALUES);
  return (conversation) => {
    const said = conversation.messages.filter(({ role }) => role === "user");
    const ends = [...said.slice(0, 2), ...said.slice(-1)];
    if (!ends.some((message) => isLargelyIn(termsOf(textOf(message), MESSAGE_SAMPLE), terms))) return false;
    let allowance = values.length * MOST_FOREIGN_VALUES;
    return values.every((value) => holds(conversation, value) || --allowance >= 0);
  };
}
