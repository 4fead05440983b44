import { densify, findGaps, parseRunMark } from "@dagc/core/engine";
import { faultsOf } from "@dagc/core/rules";
import { expect } from "vitest";
import type { Message } from "./chat.js";

/** What compressing a Chat Completions history gave. */
export interface Outcome {
  messages: Message[];
  report: { origins: number[] };
}

/** The one mark that stands for no gap. */
const REENCODED = /^\[re-encoded[^\]]*\]$/;

export const runMarksIn = (text: string | null): string[] => (text ?? "").split("\n").filter(parseRunMark);

const withoutRunMarks = (text: string | null): string =>
  (text ?? "")
    .split("\n")
    .filter((line) => !parseRunMark(line) && !REENCODED.test(line))
    .join("\n");

/** The stretches of text before, between and after the gaps. */
export function keptPieces(text: string): string[] {
  const gaps = findGaps(text);
  return [0, ...gaps.map(({ end }) => end)].map((start, at) => text.slice(start, gaps[at]?.start).trim());
}

/** Whether `text` is `original` with a mark wherever something is left out. */
export function isExcerpt(text: string, original: string): boolean {
  const pieces = keptPieces(text);
  const whole = original.trim();
  if (pieces.length === 1) return pieces[0] === whole;
  let at = 0;
  for (const piece of pieces) {
    at = whole.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return whole.startsWith(pieces[0]) && whole.endsWith(pieces[pieces.length - 1]);
}

/** A text as it came, and re-encoded if it can be. */
export const formsOf = (text: string | null): string[] => [text ?? "", densify(text ?? "")?.text ?? text ?? ""];

/** Law 1. */
export function expectValid(history: Message[], { messages, report: { origins } }: Outcome): void {
  expect(faultsOf(messages, "openai-chat")).toEqual([]);
  expect(origins).toEqual([...new Set(origins)].sort((a, b) => a - b));
  expect(origins).toHaveLength(messages.length);
  for (const [at, message] of messages.entries()) {
    expect(history[origins[at]]).toMatchObject({ ...message, content: history[origins[at]].content });
    if (!message.tool_calls) expect(message.content?.trim()).toBeTruthy();
  }
}

/** Law 2, for what no budget may touch. The calls of earlier rounds are covered by `expectValid`. */
export function expectCoreUntouched(history: Message[], { messages, report: { origins } }: Outcome): void {
  expect(messages.slice(0, 2)).toEqual(history.slice(0, 2));
  const newest = history.findLastIndex(({ role }) => role === "assistant");
  if (newest >= 0) expect(messages[origins.indexOf(newest)].tool_calls).toEqual(history[newest].tool_calls);
}

/** Whether each message from `start` on is there, with all its text or a re-encoding of it. */
export const isWholeFrom = (start: number, history: Message[], { messages, report: { origins } }: Outcome): boolean =>
  history.slice(start).every(({ content }, at) => {
    const sent = messages[origins.indexOf(start + at)];
    return sent && formsOf(content).includes(withoutRunMarks(sent.content));
  });

/** Law 3: each message is an excerpt of the one that stood in its place, and each run of removed ones has one mark. */
export function expectOwnWords(history: Message[], { messages, report: { origins } }: Outcome): void {
  const stayed = new Set<number>();
  for (const [at, { role, content, tool_calls }] of messages.entries()) {
    const text = withoutRunMarks(content);
    if (role !== "assistant") expect(runMarksIn(content)).toEqual([]);
    if (text === "" && !tool_calls) continue;
    stayed.add(origins[at]);
    const forms = formsOf(history[origins[at]].content);
    if (!forms.some((form) => isExcerpt(text, form))) expect(text, "is no excerpt").toBe(forms[0]);
  }
  const runs = history.filter((_, at) => !stayed.has(at) && stayed.has(at - 1));
  expect(messages.flatMap(({ content }) => runMarksIn(content))).toHaveLength(runs.length);
}
