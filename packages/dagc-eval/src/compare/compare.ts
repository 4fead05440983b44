import { baselines } from "../baselines/index.js";
import { checkCount, checkReduction } from "../check-option.js";
import { DEFAULT_REDUCTION } from "../contestants/budget.js";
import type { Contestant } from "../contestants/contestant.js";
import { dagcContestant } from "../contestants/dagc.js";
import { AnswerKey } from "../drr/answer-key.js";
import { Recording, type RecordingOptions } from "../replay/recording.js";
import { matchSizes, type Run, runOf } from "./match.js";
import { type Standing, standingOf } from "./standing.js";
import { checkTraces, type Progress, type Trace } from "./trace.js";

/** Each step costs two compressions for each peer. More runs narrow an interval better than more steps do. */
export const MAX_STEPS = 10;

export interface CompareOptions extends Omit<RecordingOptions, "tokenizer"> {
  /** dagc's opponents. Default: `baselines()`. */
  contestants?: readonly Contestant[];
  /** What every method is asked for. Default: 0.5. */
  targetReduction?: number;
  seed?: number;
  onProgress?: Progress;
}

/**
 * A leaderboard: dagc, and then the peers, from the one that does best against dagc at its own size.
 * @example const [dagc, strongestPeer] = await compare([{ id: "run-1", messages }], { targetReduction: 0.7 });
 */
export async function compare(traces: readonly Trace[], options: CompareOptions = {}): Promise<Standing[]> {
  const {
    seed,
    contestants = baselines({ seed }),
    targetReduction = DEFAULT_REDUCTION,
    maxSteps = MAX_STEPS,
  } = options;
  checkTraces(traces);
  checkReduction(targetReduction);
  checkCount("seed", seed, 0);
  const entries = [dagcContestant({ targetReduction }), ...contestants].map((method) => ({
    method,
    runs: [] as Run[],
  }));
  for (const [done, { id, messages }] of traces.entries()) {
    const recording = new Recording(messages, { format: options.format, minTokens: options.minTokens, maxSteps });
    const key = new AnswerKey(recording.whole);
    for (const [place, { method, runs }] of entries.entries()) {
      options.onProgress?.({ trace: id, done, total: traces.length, method: method.name });
      const run = await runOf(recording, key, (history, budget) => method.compress(history, budget), targetReduction);
      runs.push(place === 0 ? run : { ...run, dagc: await matchSizes(recording, run.steps) });
    }
  }
  const [ours, ...peers] = entries.map(({ method, runs }) =>
    standingOf(method, runs, { peers: contestants.length, seed }),
  );
  return [ours, ...peers.sort((a, b) => (a.dagc?.lead ?? 0) - (b.dagc?.lead ?? 0))];
}
