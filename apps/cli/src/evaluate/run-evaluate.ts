import { reportFailure } from "@dagc/app-kit/failure";
import type { EvaluationFlags } from "../commands/evaluation-flags.js";
import { evaluateWith, writeReports } from "./evaluation.js";
import { readTraces } from "./traces.js";

interface Flags extends EvaluationFlags {
  minRecall?: number;
  minDrr?: number;
}

/** A gate with nothing to measure fails: it has shown nothing. */
function gate(flag: string, least: number | undefined, name: string, value: number | null, whyNone: string): void {
  if (least === undefined) return;
  if (value === null) reportFailure(`${flag} cannot be checked: ${whyNone}`);
  else if (value < least) reportFailure(`${name} is ${Math.floor(value * 1e4) / 1e4}, under ${flag} ${least}`);
}

export async function runEvaluate(paths: readonly string[], flags: Flags): Promise<void> {
  const traces = await readTraces(paths, flags);
  if (traces.length === 0) return;
  const evaluation = await evaluateWith(traces, flags);
  await writeReports(evaluation, flags);
  const { replay, drr } = evaluation.compress;
  if (replay.stepRecall === null && flags.minTokens === undefined) {
    console.error("dagc: no step was scored; --min-tokens 0 scores small requests too");
  }
  gate("--min-recall", flags.minRecall, "step recall", replay.stepRecall, "no step was scored (see --min-tokens)");
  gate("--min-drr", flags.minDrr, "DRR", drr.drrSoft, "the traces hold no decisions");
}
