import { extractDecisions } from "@dagc/core";
import { CHOICE, findValues } from "@dagc/core/engine";
import type { Decision, FormatAdapter, ViewMessage } from "@dagc/types";
import { makesPromise, makesStandingPromise, mayPromise } from "../language/cues.js";
import { sentencesOf } from "../language/sentences.js";
import { fileNameOf } from "../language/words.js";
import { hasCall, type Transcript, textOf } from "../watch/transcript.js";
import type { Item } from "./item.js";

/** Older decisions have usually been carried out or overturned. */
const RECENT_MESSAGES = 40;
const RECENT_CHOICES = 2;
const MOST_SUBJECTS = 6;
/** What was acted on only once, and not lately, was a passing look. */
const FEWEST_ACTIONS = 2;
/** A file's name or an id, as opposed to a flag, a pattern or a folder. */
const SUBJECT = /^(?=.*(?:\.[a-z]{1,4}$|\d))[\w#][\w.-]{2,}$/i;
/** A choice that was weighed or is final, as opposed to advice or "I'll use sed here". */
const DELIBERATE =
  /decided|decision|chose|go(?:ing)? with|settled|opted|switch|stick|because|instead|rather than|use [A-Z]|决定|选|改/;

/** Standing promises, and those that the assistant has not acted on since. */
export function commitmentItems({ messages }: Transcript): Item[] {
  const lastAction = messages.findLastIndex(
    (message) => hasCall(message) || (message.role === "assistant" && textOf(message).includes("```")),
  );
  return messages.flatMap((message, at) => {
    const promises = (text: string): boolean => makesStandingPromise(text) || (at > lastAction && makesPromise(text));
    if (message.role !== "assistant" || !mayPromise(textOf(message))) return [];
    return sentencesOf(textOf(message))
      .filter(promises)
      .map(
        (text): Item => ({ kind: "commitment", text, messageIndex: message.origin, binding: false, test: "meaning" }),
      );
  });
}

/** The latest choices, and the files, orders and the like that the assistant keeps acting on. */
export function decisionItems(transcript: Transcript): Item[] {
  const messages = transcript.messages.filter(({ role }) => role === "assistant").slice(-RECENT_MESSAGES);
  // The payload itself may have changed since it was read, so core gets the view that was kept.
  const format: FormatAdapter = {
    name: "view",
    recognises: () => true,
    read: () => ({ messages, apply: () => ({ payload: messages, origins: [] }) }),
  };
  const decisions = extractDecisions(messages, { format });
  return [...choicesIn(decisions, messages), ...subjectsOf(decisions, messages)];
}

function choicesIn(decisions: Decision[], messages: ViewMessage[]): Item[] {
  const assistants = new Map(messages.map((message) => [message.origin, message]));
  return decisions
    .filter(({ action, target, messageIndex }) => action === "choose" && target && assistants.has(messageIndex))
    .flatMap(({ target = "", messageIndex }): Item[] => {
      const message = assistants.get(messageIndex) as ViewMessage;
      const text = sentencesOf(textOf(message)).find((sentence) => CHOICE.test(sentence) && sentence.includes(target));
      return text && DELIBERATE.test(text)
        ? [{ kind: "decision", text, messageIndex, binding: false, test: "meaning" }]
        : [];
    })
    .slice(-RECENT_CHOICES);
}

function subjectsOf(decisions: Decision[], messages: ViewMessage[]): Item[] {
  const calls = messages.flatMap(({ parts }) => parts.flatMap((part) => (part.kind === "call" ? part.arguments : [])));
  const writes = calls.filter((text) => text.includes("\\n"));
  // Where calls carry whole lines of text, a file that none of those names was only read.
  const wasOnlyRead = (name: string): boolean =>
    writes.length > 0 && name.includes(".") && !writes.some((text) => text.includes(name));
  const subjects = new Map<string, { item: Item; weight: number; count: number }>();
  const actions = decisions.filter(({ kind }) => kind === "action");
  actions.forEach(({ target = "", messageIndex }, at) => {
    const name = fileNameOf(target);
    if (!SUBJECT.test(name) || findValues(name)[0] !== name) return;
    const { weight = 0, count = 0 } = subjects.get(name) ?? {};
    const item: Item = { kind: "decision", text: target, messageIndex, binding: false, test: "value" };
    subjects.set(name, { item, weight: weight + (at + 1) / actions.length, count: count + 1 });
  });
  return [...subjects.values()]
    .filter(({ item, count }) => count >= FEWEST_ACTIONS || item.text === actions.at(-1)?.target)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_SUBJECTS)
    .map(({ item }) => item)
    .filter(({ text }) => !wasOnlyRead(fileNameOf(text)));
}
