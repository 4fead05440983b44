import type { Contestant } from "../contestants/contestant.js";
import { Random } from "../random.js";
import {
  baseline,
  type Job,
  oldRounds,
  REIMPLEMENTED,
  removal,
  removeUntilFit,
  taskIndex,
  tokensAt,
} from "./baseline.js";

function roundsBesidesTask({ messages }: Job): number[][] {
  const task = taskIndex(messages);
  return oldRounds(messages).filter(([first]) => first !== task);
}

/** The instructions, the task, and the newest whole rounds that fit. */
export const slidingWindow = (): Contestant =>
  baseline("Sliding window", REIMPLEMENTED, (job) => removeUntilFit(job, roundsBesidesTask(job)));

/** The instructions and the newest whole rounds that fit. The task goes first. */
export const tailTruncation = (): Contestant =>
  baseline("Tail truncation", REIMPLEMENTED, (job) => removeUntilFit(job, oldRounds(job.messages)));

/** Like the sliding window, but the rounds that go are drawn by chance. */
export const randomDrop = (seed = 0): Contestant =>
  baseline("Random drop", REIMPLEMENTED, (job) =>
    removeUntilFit(job, new Random(seed, `drop ${job.messages.length}`).shuffled(roundsBesidesTask(job))),
  );

/** The instructions and the last N tokens: the oldest round that stays loses the start of its text. */
export const lastTokens = (): Contestant =>
  baseline("Last N tokens", REIMPLEMENTED, ({ messages, excess, count }) => {
    const gone: number[] = [];
    let left = excess;
    let trimmed: number[] = [];
    for (const round of oldRounds(messages)) {
      if (left <= 0) break;
      if (left < round.reduce((tokens, at) => tokens + count(messages[at].prose), 0)) {
        trimmed = round;
        break;
      }
      gone.push(...round);
      left -= tokensAt(messages, round);
    }
    const plan = removal(gone);
    for (const at of trimmed) {
      const parts = new Map<number, string>();
      messages[at].parts.forEach((part, index) => {
        if (part.kind !== "text" || left <= 0) return;
        const chars = [...part.text];
        const tokens = count(part.text);
        parts.set(index, `…${chars.slice(Math.ceil((chars.length * left) / Math.max(1, tokens))).join("")}`);
        left -= tokens;
      });
      if (parts.size > 0) plan.set(at, { parts });
    }
    return plan;
  });
