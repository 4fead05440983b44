import { checkOptions, EXPECT } from "@dagc/types";
import { attempt } from "../contestants/attempt.js";
import { budgetFor } from "../contestants/budget.js";
import type { Compressor } from "../contestants/contestant.js";
import { dagcWith } from "../contestants/dagc.js";
import { AnswerKey } from "../drr/answer-key.js";
import { type DrrDetail, scoreDrr } from "../drr/score.js";
import { ratio } from "../stats/summary.js";
import { Reader } from "../transcript.js";
import { generateTraces } from "./generate-trace.js";
import { PERTURBATIONS, type Perturbation } from "./perturbations.js";
import { TASKS } from "./tasks.js";

export interface RobustnessOptions {
  /** Default: one for each domain. */
  traces?: number;
  seed?: number;
  targetReduction?: number;
  /** Default: `compress`. */
  compressor?: Compressor;
}

const RULES = { traces: EXPECT.count, seed: EXPECT.whole, targetReduction: EXPECT.share, compressor: EXPECT.function };

export interface RobustnessRow {
  perturbation: Perturbation | "none";
  drrSoft: number | null;
  reduction: number | null;
  /** Its DRR over that of the clean traces. */
  ratio: number | null;
}

/** DRR on synthetic traces, clean and under each perturbation, against their known decisions. */
export async function measureRobustness(options: RobustnessOptions = {}): Promise<RobustnessRow[]> {
  checkOptions(options, RULES);
  const { traces = TASKS.length, seed, targetReduction, compressor = dagcWith({ targetReduction }) } = options;
  const rows: RobustnessRow[] = [];
  for (const perturbation of [undefined, ...PERTURBATIONS]) {
    const details: DrrDetail[] = [];
    for (const { messages, decisions } of generateTraces(traces, { seed, perturbation })) {
      const reader = new Reader();
      const history = reader.read(messages);
      const { sent } = await attempt(compressor, history, budgetFor(history, { targetReduction }), reader);
      details.push(new AnswerKey(history, decisions).score(sent));
    }
    const { drrSoft, reduction } = scoreDrr(details);
    const clean = rows[0] ?? { drrSoft };
    rows.push({
      perturbation: perturbation ?? "none",
      drrSoft,
      reduction,
      ratio: ratio(drrSoft ?? 0, clean.drrSoft ?? 0),
    });
  }
  return rows;
}
