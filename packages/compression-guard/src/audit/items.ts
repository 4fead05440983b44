import type { ViewMessage } from "@dagc/types";
import { isQuestion, makesPromise, makesStandingPromise, statesFirmRule, statesRule } from "../language/cues.js";
import { sentencesOf } from "../language/sentences.js";
import type { ItemKind } from "../types.js";
import { asksForSummary } from "../watch/summary-cue.js";
import { hasCall, type Transcript, textOf } from "../watch/transcript.js";

/** Something that must survive, in the original's words. */
export interface Item {
  kind: ItemKind;
  text: string;
  binding: boolean;
  messageIndex?: number;
}

/** People rarely type more than this. A longer message is mostly pasted, and only its firm rules are the user's. */
const TYPED_LENGTH = 1_200;
/** A pasted text with more rules than this is a manual. No summary repeats it, so its rules only count in the score. */
const MANUAL_RULES = 6;
/** Blocks such as `<system-reminder>`, which a harness adds to the user's message. */
const HARNESS_BLOCK = /<([a-z]+(?:-[a-z]+)+)>[\s\S]*?(?:<\/\1>|$)/g;
const FENCED_BLOCK = /^ *```[\s\S]*?(?:^ *```|$(?![\s\S]))/gm;

const spokenIn = (message: ViewMessage): string =>
  textOf(message).replace(HARNESS_BLOCK, "").replace(FENCED_BLOCK, "").trim();

export function instructionItems({ instructions }: Transcript): Item[] {
  return instructions.flatMap(({ text, origin }) =>
    sentencesOf(text).map(
      (sentence): Item => ({
        kind: "instruction",
        text: sentence,
        binding: statesRule(sentence),
        messageIndex: origin,
      }),
    ),
  );
}

export interface UserTurn {
  sentences: string[];
  pasted: boolean;
  message: ViewMessage;
}

export function userTurns({ messages }: Transcript): UserTurn[] {
  return messages.flatMap((message, at) => {
    if (message.role !== "user") return [];
    const text = spokenIn(message);
    if (!text || (at === messages.length - 1 && at > 0 && asksForSummary(text))) return [];
    return { sentences: sentencesOf(text), pasted: text.length > TYPED_LENGTH, message };
  });
}

/** The user's rules, the task and the latest request. */
export function userItems(turns: UserTurn[], unanswered: ViewMessage | undefined): Item[] {
  return turns.flatMap(({ sentences, pasted, message }, at) => {
    const rules = new Set(sentences.filter(pasted ? statesFirmRule : statesRule));
    const isManual = pasted && rules.size > MANUAL_RULES;
    const isRequest = !pasted && (at === 0 || at === turns.length - 1);
    return sentences.flatMap((text, place): Item[] => {
      const messageIndex = message.origin;
      if (rules.has(text))
        return [{ kind: isManual ? "instruction" : "constraint", text, binding: !isManual, messageIndex }];
      if (!isRequest && !(at === 0 && place < 2)) return [];
      const isOpenOrder = message === unanswered && sentences.length === 1 && !isQuestion(text);
      return [{ kind: "request", text, binding: isOpenOrder, messageIndex }];
    });
  });
}

/** Standing promises, and those that no call has followed yet. */
export function commitmentItems({ messages }: Transcript): Item[] {
  const lastCall = messages.findLastIndex(hasCall);
  return messages.flatMap((message, at) => {
    if (message.role !== "assistant") return [];
    const promises = (text: string): boolean => makesStandingPromise(text) || (at > lastCall && makesPromise(text));
    const text = textOf(message);
    if (!promises(`${text}.`)) return [];
    return sentencesOf(spokenIn(message))
      .filter(promises)
      .map((sentence): Item => ({ kind: "commitment", text: sentence, binding: false, messageIndex: message.origin }));
  });
}
