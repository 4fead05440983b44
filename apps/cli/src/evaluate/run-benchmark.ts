import { generateTraces, measureExtractor, measureRobustness } from "@dagc/eval";
import type { EvaluationFlags } from "../commands/evaluation-flags.js";
import { evaluateWith, writeReports } from "./evaluation.js";
import { readTraces } from "./traces.js";

const SYNTHETIC_TRACES = 3;
/** A folder of logs can hold gigabytes. This many give narrow intervals within minutes. */
const OWN_TRACES = 100;

interface Flags extends EvaluationFlags {
  nTraces?: number;
}

export async function runBenchmark(paths: readonly string[], flags: Flags): Promise<void> {
  if (paths.length > 0) {
    const traces = await readTraces(paths, flags, flags.nTraces ?? OWN_TRACES);
    if (traces.length > 0) await writeReports(await evaluateWith(traces, flags), flags);
    return;
  }
  const { seed, nTraces = SYNTHETIC_TRACES } = flags;
  const traces = generateTraces(nTraces, { seed });
  const evaluation = await evaluateWith(traces, flags);
  const { targetReduction } = evaluation.settings;
  const robustness = await measureRobustness({ traces: nTraces, seed, targetReduction });
  await writeReports({ ...evaluation, robustness, extractor: measureExtractor(traces) }, flags);
}
