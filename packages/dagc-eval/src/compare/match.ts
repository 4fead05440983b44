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
import { allMessages, instructionsOf, tokensOf } from "../transcript.js";

/** How many of a run's steps kept all that the next turn used. */
export interface Tally {
  whole: number;
  steps: number;
}

export interface Matched extends Tally {
  /** Steps that dagc lost because it could not be as small. */
  tooLarge: number;
}

type Outcome = "whole" | "missed" | "too large";

/** One method's results on one run. */
export interface Run {
  steps: Step[];
  drr: DrrDetail;
  /** dagc on the same steps, at the size that this method reached in each. */
  dagc?: Matched;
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
 * Few methods hit a size that they are asked for, so it is dagc that has to match theirs, step by step. Sizes are taken
 * outside the instructions, as reduction is: recall does not see their loss, so dropping them must not count as a saving.
 * No step is excused: where the peer sends less than dagc can, dagc loses it.
 */
export function sizeMatcher(recording: Recording): (theirs: readonly Step[]) => Promise<Matched> {
  async function outcomeAt(at: number, facts: Facts, size: number): Promise<Outcome> {
    const history = recording.before(at);
    const maxTokens = Math.max(1, size + tokensOf(instructionsOf(history)));
    const { sent } = await attempt(dagcWithin, history, budgetFor(history, { maxTokens }), recording.reader);
    if (!sent || tokensOf(allMessages(sent)) > maxTokens) return "too large";
    return missedFacts(facts, history.messages, allMessages(sent)).length === 0 ? "whole" : "missed";
  }
  // Peers that cut at the same message reach the same size.
  const known = new Map<string, Outcome>();
  return async (theirs) => {
    const tally = { whole: 0, steps: 0, tooLarge: 0 };
    for (const [index, { at, facts }] of recording.moments.entries()) {
      const { compressedTokens: size, facts: needed } = theirs[index];
      if (!facts || needed === 0) continue;
      const outcome = known.get(`${at} ${size}`) ?? (await outcomeAt(at, facts, size));
      known.set(`${at} ${size}`, outcome);
      tally.steps++;
      if (outcome === "whole") tally.whole++;
      if (outcome === "too large") tally.tooLarge++;
    }
    return tally;
  };
}
