import type { Contestant } from "../contestants/contestant.js";
import { dagcContestant } from "../contestants/dagc.js";
import type { Recording } from "../replay/recording.js";
import { scoreSteps } from "../replay/score.js";
import { replaySteps, type Step } from "../replay/step.js";
import type { SweepPoint } from "./evaluation.js";

const TARGETS = [0.25, 0.5, 0.75, 0.9];

/** Step recall against the reduction reached, for dagc and each peer, at targets from mild to harsh. */
export async function sweep(recordings: readonly Recording[], peers: readonly Contestant[]): Promise<SweepPoint[]> {
  const points: SweepPoint[] = [];
  for (const targetReduction of TARGETS) {
    for (const method of [dagcContestant({ targetReduction }), ...peers]) {
      const runs: Step[][] = [];
      for (const recording of recordings)
        runs.push(await replaySteps(recording, method.compress.bind(method), { targetReduction }));
      const { reduction, stepRecall } = scoreSteps(runs.flat());
      if (reduction !== null && stepRecall !== null) points.push({ method: method.name, reduction, stepRecall });
    }
  }
  return points;
}
