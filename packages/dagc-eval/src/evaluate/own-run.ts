import { createSession } from "@dagc/rescue";
import type { CompressOptions } from "@dagc/types";
import { attempt } from "../contestants/attempt.js";
import { budgetFor } from "../contestants/budget.js";
import { dagcWith } from "../contestants/dagc.js";
import { AnswerKey } from "../drr/answer-key.js";
import type { DrrDetail } from "../drr/score.js";
import { PRICES } from "../replay/bill.js";
import { Recording } from "../replay/recording.js";
import { replaySteps, type Step } from "../replay/step.js";

/** dagc on one trace, in both of its modes. */
export interface OwnRun {
  compress: Step[];
  session: Step[];
  /** Whether `compress` could take the whole trace. */
  compressed: boolean;
  drr: DrrDetail;
}

export async function ownRun(
  history: unknown,
  options: CompressOptions,
  minTokens: number | undefined,
): Promise<OwnRun> {
  const recording = new Recording(history, { ...options, minTokens });
  const { whole, reader } = recording;
  const { sent } = await attempt(dagcWith(options), whole, budgetFor(whole, options), reader);
  // A session decides for itself how much to cut, by what repays the cache that a cut voids.
  const session = createSession({ ...options, targetReduction: undefined, prices: PRICES });
  const live = async (request: unknown): Promise<unknown> =>
    (await session.compressAny(request, { format: whole.format })).payload;
  return {
    compress: await replaySteps(recording, dagcWith(options), options),
    session: await replaySteps(recording, live, options),
    compressed: sent !== undefined,
    drr: new AnswerKey(whole).score(sent),
  };
}
