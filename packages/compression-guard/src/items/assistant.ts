import { extractDecisions } from "@dagc/core";
import { CHOICE, findValues } from "@dagc/core/engine";
import type { Decision, FormatAdapter, ViewMessage } from "@dagc/types";
import { makesPromise, makesStandingPromise } from "../language/cues.js";
import { sentencesOf } from "../language/sentences.js";
import { hasCall, type Transcript, textOf } from "../watch/transcript.js";
import type { Item } from "./item.js";

/** Older choices have usually been carried out or overturned. */
const RECENT_CHOICES = 2;
const MOST_SUBJECTS = 6;
/** What was acted on only once, and not lately, was a passing look. */
const FEWEST_ACTIONS = 2;

/** Standing promises, and those that the assistant has not acted on since. */
export function commitmentItems({ messages }: Transcript): Item[] {
  const lastAction = messages.findLastIndex((message) => hasCall(message) || (message.role === "assistant" && textOf(message).includes("```")));
  return messages.flatMap((message, at) => {
    const promises = (text: string): boolean => makesStandingPromise(text) || (at > lastAction && makesPromise(text));
    if (message.role !== "assistant" || !promises(`${textOf(message)}.`)) return [];
    return sentencesOf(textOf(message))
      .filter(promises)
      .map((text): Item => ({ kind: "commitment", text, messageIndex: message.origin, binding: false, test: "meaning" }));
  });
}

/** The latest choices, and the files, orders and the like that the assistant keeps acting on. */
export function decisionItems({ messages }: Transcript): Item[] {
  // The payload itself may have changed since it was read, so core gets the view that was kept.
  const format: FormatAdapter = {
    name: "view",
    recognises: () => true,
    read: () => ({ messages, apply: () => ({ payload: messages, origins: [] }) }),
  };
  const decisions = extractDecisions(messages, { format });
  return [...choicesIn(decisions, messages), ...subjectsOf(decisions)];
}

function choicesIn(decisions: Decision[], messages: ViewMessage[]): Item[] {
  const assistants = new Map(messages.filter(({ role }) => role === "assistant").map((message) => [message.origin, message]));
  return decisions
    .filter(({ action, target, messageIndex }) => action === "choose" && target && assistants.has(messageIndex))
    .slice(-RECENT_CHOICES)
    .flatMap(({ target = "", messageIndex }): Item[] => {
      const message = assistants.get(messageIndex) as ViewMessage;
      const text = sentencesOf(textOf(message)).find((sentence) => CHOICE.test(sentence) && sentence.includes(target));
      return text ? [{ kind: "decision", text, messageIndex, binding: false, test: "meaning" }] : [];
    });
}

function subjectsOf(decisions: Decision[]): Item[] {
  const subjects = new Map<string, { weight: number; count: number; messageIndex: number }>();
  const actions = decisions.filter(({ kind }) => kind === "action");
  actions.forEach(({ target, messageIndex }, at) => {
    if (!target || findValues(target)[0] !== target || /[*|]|\.\.\.$/.test(target)) return;
    const { weight = 0, count = 0 } = subjects.get(target) ?? {};
    subjects.set(target, { weight: weight + (at + 1) / actions.length, count: count + 1, messageIndex });
  });
  return [...subjects]
    .filter(([target, { count }]) => count >= FEWEST_ACTIONS || target === actions.at(-1)?.target)
    .sort((a, b) => b[1].weight - a[1].weight)
    .slice(0, MOST_SUBJECTS)
    .map(([text, { messageIndex }]) => ({ kind: "decision", text, messageIndex, binding: false, test: "value" }));
}
