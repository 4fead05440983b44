import { isOutputAsUser } from "@dagc/core/engine";
import type { ViewMessage } from "@dagc/types";
import { isQuestion, isSmallTalk, statesFirmRule, statesRule } from "../language/cues.js";
import { sentencesOf } from "../language/sentences.js";
import { asksForSummary } from "../watch/summary-cue.js";
import { type Transcript, textOf } from "../watch/transcript.js";
import type { Item } from "./item.js";

/** People rarely type more than this. A longer message is mostly pasted, and only its firm rules are the user's. */
const TYPED_LENGTH = 1_200;
/** A pasted text with more rules than this is a manual. No summary repeats it, so its rules only count in the score. */
const MANUAL_RULES = 8;
/** A request's opening says what it is about. */
const GIST_LENGTH = 300;
/** A short sentence with a figure, or a terse order. */
const STATES_FACT = /^(?=.*\d).{1,100}$|^(?!I\b|Thank).{8,40}$/;
/** Blocks such as `<system-reminder>`, which a harness adds to the user's message. */
const HARNESS_BLOCK = /<([a-z]+(?:-[a-z]+)+)>.*?(?:<\/\1>|$)|^\[[^\]\n]{0,80}\]$/gs;

export interface UserTurn {
  message: ViewMessage;
  sentences: string[];
  rules: Set<string>;
  pasted: boolean;
  /** A document that a tool or a command loaded, such as a skill. */
  loaded: boolean;
}

const typedIn = (message: ViewMessage): string => textOf(message).replace(HARNESS_BLOCK, "");

/** What the user said, without what a harness said in the user's voice. */
export function userTurns({ messages }: Transcript): UserTurn[] {
  return messages.flatMap((message, at) => {
    if (message.role !== "user" || isOutputAsUser(message, messages[at - 1])) return [];
    const text = typedIn(message);
    if (at > 0 && at === messages.length - 1 && asksForSummary(text)) return [];
    const sentences = sentencesOf(text);
    const pasted = text.length > TYPED_LENGTH;
    const previous = messages[at - 1];
    const loaded = pasted && (previous?.role === "tool" || (previous?.role === "user" && !typedIn(previous).trim()));
    const rules = new Set(sentences.filter(pasted ? statesFirmRule : statesRule));
    return sentences.length > 0 ? { message, sentences, rules, pasted, loaded } : [];
  });
}

/** The user's rules and stated values, the task, and the latest request. */
export function userItems(
  turns: UserTurn[],
  { startsMidway }: Transcript,
  unanswered: ViewMessage | undefined,
): Item[] {
  const own = turns.filter(({ loaded }) => !loaded);
  return turns.flatMap((turn) => {
    const isTask = turn === own[0] && !startsMidway;
    const request = isTask || turn === own.at(-1) ? requestOf(turn, turn.message === unanswered) : [];
    return [...statementsOf(turn), ...request];
  });
}

function requestOf({ message, sentences, rules }: UserTurn, unanswered: boolean): Item[] {
  let text = "";
  for (const sentence of sentences) {
    if (!rules.has(sentence) && !isSmallTalk(sentence) && text.length < GIST_LENGTH)
      text = `${text} ${sentence}`.trim();
  }
  // An order that nothing has answered yet is still in force, however it is worded.
  const binding = unanswered && sentences.length === 1 && !isQuestion(text);
  return text
    ? [{ kind: "request", text, messageIndex: message.origin, binding, test: binding ? "meaning" : "gist" }]
    : [];
}

function statementsOf({ message, sentences, rules, pasted, loaded }: UserTurn): Item[] {
  const binding = !loaded && (!pasted || rules.size <= MANUAL_RULES);
  const common = { messageIndex: message.origin, binding };
  return sentences.flatMap((text): Item[] => {
    if (rules.has(text)) return [{ kind: binding ? "constraint" : "instruction", text, ...common, test: "meaning" }];
    const statesFact = !pasted && STATES_FACT.test(text) && !isQuestion(text);
    return statesFact ? [{ kind: "constraint", text, ...common, test: "not-misquoted" }] : [];
  });
}
