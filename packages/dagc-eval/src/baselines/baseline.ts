import type { MessageEdit, Plan } from "@dagc/types";
import type { Contestant } from "../contestants/contestant.js";
import { allMessages, type Message, Reader, type Transcript, tokensOf } from "../transcript.js";

export const REIMPLEMENTED = "re-implementation";

export interface Job {
  messages: readonly Message[];
  /** How many tokens have to go. Always more than 0. */
  excess: number;
  count(text: string): number;
}

/** A baseline only plans. The format's adapter does the editing, so each one works on every format. */
export function baseline(name: string, source: string, plan: (job: Job) => Plan | Promise<Plan>): Contestant {
  const reader = new Reader();
  return {
    name,
    source,
    async compress(history, { maxTokens, format }) {
      const transcript: Transcript = reader.read(history, format);
      const excess = tokensOf(allMessages(transcript)) - maxTokens;
      if (excess <= 0) return history;
      const edits = await plan({ messages: transcript.messages, excess, count: (text) => reader.count(text) });
      return transcript.reading.apply(edits).payload;
    },
  };
}

export const taskIndex = (messages: readonly Message[]): number => messages.findIndex(({ role }) => role === "user");

/** Where the newest turn starts: the last assistant message, or the last message when there is none. */
export function newestIndex(messages: readonly Message[]): number {
  const at = messages.findLastIndex(({ role }) => role === "assistant");
  return at < 0 ? messages.length - 1 : at;
}

/** The indexes of all that may be removed, oldest first: each older message, with the results that answer it. */
export function oldRounds(messages: readonly Message[]): number[][] {
  const rounds: number[][] = [];
  messages.slice(0, newestIndex(messages)).forEach(({ role }, at) => {
    if (role === "tool" && rounds.length > 0) rounds[rounds.length - 1].push(at);
    else if (role !== "instruction") rounds.push([at]);
  });
  return rounds.filter((round) => !round.some((at) => messages[at].pinned));
}

export const tokensAt = (messages: readonly Message[], indexes: readonly number[]): number =>
  tokensOf(indexes.map((at) => messages[at]));

export const removal = (indexes: readonly number[]): Map<number, MessageEdit> =>
  new Map(indexes.map((at) => [at, { remove: true }]));

/** Removes rounds in the order given, until enough has gone. */
export function removeUntilFit({ messages, excess }: Job, rounds: readonly number[][]): Plan {
  let left = excess;
  const needed = (round: readonly number[]): boolean => {
    const isNeeded = left > 0;
    left -= tokensAt(messages, round);
    return isNeeded;
  };
  return removal(rounds.filter(needed).flat());
}
