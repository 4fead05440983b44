import type { ExplainedMessage } from "@dagc/core";
import { check, refuseNewerVersion } from "@dagc/types";
import type { Standing } from "../compare/standing.js";
import type { DecisionScore, DrrScore } from "../drr/score.js";
import type { ReplayScore } from "../replay/score.js";
import type { Step } from "../replay/step.js";
import type { ExtractorRow } from "../synthetic/extractor-accuracy.js";
import type { RobustnessRow } from "../synthetic/robustness.js";

export const VERSION = 1;

/** A step at which `compress` had cut something that the next turn used. */
export interface Miss {
  trace: string;
  messageIndex: number;
  missed: string[];
}

/** One method at one target. */
export interface SweepPoint {
  method: string;
  reduction: number;
  stepRecall: number;
}

/** One trace up close. */
export interface TraceDetail {
  id: string;
  compress: Step[];
  session: Step[];
  messages: ExplainedMessage[];
  decisions: DecisionScore[];
}

/** A whole report, as plain JSON. It holds no time or date, so the same traces and seed give the same bytes. */
export interface Evaluation {
  version: typeof VERSION;
  settings: { targetReduction?: number; maxTokens?: number; seed: number; price: number };
  traces: string[];
  /** `compress` with the options given: replay of every request, and DRR of each whole trace. */
  compress: { replay: ReplayScore; drr: DrrScore; misses: Miss[] };
  /** A live session on every request, with the cost of the input in the currency of `price`. */
  session: { replay: ReplayScore; cost: { original: number; compressed: number; saved: number } };
  /** Left out when there are no contestants. */
  leaderboard?: { targetReduction: number; maxSteps: number; standings: Standing[] };
  /** With `detailed`, for the first few traces. */
  details?: { sweep: SweepPoint[]; traces: TraceDetail[] };
  /** On synthetic traces, from `measureRobustness` and `measureExtractor`. */
  robustness?: RobustnessRow[];
  extractor?: ExtractorRow[];
}

/** An evaluation may come from a file that another release wrote. */
export function checkEvaluation(evaluation: Evaluation): void {
  refuseNewerVersion("the evaluation", evaluation?.version, VERSION);
  check("the evaluation", evaluation, [(given) => Object(given).version === VERSION, "what evaluate resolves to"]);
}
