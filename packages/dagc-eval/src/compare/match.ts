import { attempt } from "../contestants/attempt.js";
import { budgetFor } from "../contestants/budget.js";
import type { Compressor } from "../contestants/contestant.js";
import { dagcWithin } from "../contestants/dagc.js";
import type { AnswerKey } from "../drr/answer-key.js";
import type { DrrDetail } from "../drr/score.js";
import type { Facts } from "../replay/facts.js";
import { missedFacts } from "../replay/missed.js";
import type { Recording } from "../replay/recording.js";
import { replaySteps, type Step } from "../replay/step.js";
import { allMessages, tokensOf } from "../transcript.js";

/** How many of a run's steps kept all that the next turn used. */
export interface Tally {
  whole: number;
  steps: number;
}

/** One method's results on one run. */
export interface Run {
  steps: Step[];
  drr: DrrDetail;
  /** dagc on the same steps, at the size that this method reached in each. */
  dagc?: Tally;
}

export async function runOf(
  recording: Recording,
  key: AnswerKey,
  compress: Compressor,
  targetReduction: number,
): Promise<Run> {
  const { whole, reader } = recording;
  const steps = await replaySteps(recording, compress, { targetReduction });
  const { sent } = await attempt(compress, whole, budgetFor(whole, { targetReduction }), reader);
  return { steps, drr: key.score(sent) };
}

/**
 * Few methods hit a size that they are asked for, so it is dagc that has to match theirs, step by step. No step is
 * excused: where the peer sends less than dagc can, dagc loses it. Returns a function from a peer's steps to dagc's tally.
 */
export function sizeMatcher(recording: Recording): (theirs: readonly Step[]) => Promise<Tally> {
  async function isWhole(at: number, facts: Facts, size: number): Promise<boolean> {
    const history = recording.before(at);
    const { sent } = await attempt(
      dagcWithin,
      history,
      budgetFor(history, { maxTokens: Math.max(1, size) }),
      recording.reader,
    );
    if (!sent || tokensOf(allMessages(sent)) > size) return false;
    return missedFacts(facts, history.messages, allMessages(sent)).length === 0;
  }
  // Peers that cut at the same message reach the same size.
  const known = new Map<string, boolean>();
  return async (theirs) => {
    const tally = { whole: 0, steps: 0 };
    for (const [index, { at, facts }] of recording.moments.entries()) {
      const { sentTokens, facts: needed } = theirs[index];
      if (!facts || needed === 0) continue;
      const key = `${at} ${sentTokens}`;
      if (!known.has(key)) known.set(key, await isWhole(at, facts, sentTokens));
      tally.steps++;
      if (known.get(key)) tally.whole++;
    }
    return tally;
  };
}
