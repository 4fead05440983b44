import { settingsFrom } from "@dagc/core/engine";
import { type CompressOptions, EXPECT } from "@dagc/types";
import type { Compressor } from "../contestants/contestant.js";
import { dagcWith } from "../contestants/dagc.js";
import { Recording, type RecordingOptions, SAMPLING_RULES } from "./recording.js";
import { type ReplayScore, scoreSteps } from "./score.js";
import { replaySteps, type Step } from "./step.js";

export interface ReplayOptions extends CompressOptions, RecordingOptions {
  /** The compressor to judge. Default: `compress`, with these options. */
  compressor?: Compressor;
}

export interface ReplayResult extends ReplayScore {
  steps: Step[];
}

/**
 * Replays a recorded run. Before each assistant turn, the history so far is compressed and then searched for all that
 * the turn really went on to use. The compressor never sees that turn.
 * @example const { stepRecall, reduction, bill } = await replay(history, { targetReduction: 0.74 });
 */
export async function replay(history: unknown, all: ReplayOptions = {}): Promise<ReplayResult> {
  settingsFrom(all, { ...SAMPLING_RULES, compressor: EXPECT.function });
  const { compressor, minTokens, maxSteps, seed, ...options } = all;
  const recording = new Recording(history, { ...options, minTokens, maxSteps, seed });
  const steps = await replaySteps(recording, compressor ?? dagcWith(options), options);
  return { ...scoreSteps(steps), steps };
}
