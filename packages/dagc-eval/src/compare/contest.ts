import { EXPECT, type Rule } from "@dagc/types";
import { baselines } from "../baselines/index.js";
import { DEFAULT_REDUCTION } from "../contestants/budget.js";
import type { Contestant } from "../contestants/contestant.js";
import { dagcContestant } from "../contestants/dagc.js";
import { AnswerKey } from "../drr/answer-key.js";
import { Recording, type RecordingOptions, SAMPLING_RULES } from "../replay/recording.js";
import { type Run, runOf, sizeMatcher } from "./match.js";
import { type Standing, standingOf } from "./standing.js";
import type { Progress } from "./trace.js";

/** Each step costs three compressions for each peer. More runs narrow an interval better than more steps do. */
const MAX_STEPS = 10;

export interface CompareOptions extends Omit<RecordingOptions, "tokenizer" | "maxSteps"> {
  /** dagc's opponents. Default: `baselines()`. */
  contestants?: readonly Contestant[];
  /** What every method is asked for. Default: 0.5. */
  targetReduction?: number;
  /** How many steps of each trace the methods are compared on. Default: 10. */
  maxSteps?: number;
  onProgress?: Progress;
}

const isContestant = (item: unknown): boolean =>
  typeof Object(item).name === "string" && typeof Object(item).compress === "function";

export const COMPARE_RULES: Record<keyof CompareOptions, Rule> = {
  ...SAMPLING_RULES,
  contestants: [(list) => Array.isArray(list) && list.every(isContestant), "a list of { name, compress }"],
  targetReduction: EXPECT.share,
  format: EXPECT.anything,
  onProgress: EXPECT.function,
};

/** dagc and its peers, taken through one trace after another. */
export class Contest {
  readonly targetReduction: number;
  readonly maxSteps: number;
  readonly peers: readonly Contestant[];
  readonly #options: CompareOptions;
  readonly #entries: { method: Contestant; runs: Run[] }[];

  constructor(options: CompareOptions) {
    const {
      seed,
      contestants = baselines({ seed }),
      targetReduction = DEFAULT_REDUCTION,
      maxSteps = MAX_STEPS,
    } = options;
    this.targetReduction = targetReduction;
    this.maxSteps = maxSteps;
    this.peers = contestants;
    this.#options = options;
    this.#entries = [dagcContestant({ targetReduction }), ...contestants].map((method) => ({ method, runs: [] }));
  }

  sample(history: unknown): Recording {
    const { format, minTokens, seed } = this.#options;
    return new Recording(history, { format, minTokens, seed, maxSteps: this.maxSteps });
  }

  async play(history: unknown, announce: (method: string) => void): Promise<void> {
    const recording = this.sample(history);
    const key = new AnswerKey(recording.whole);
    const matchSizes = sizeMatcher(recording);
    for (const [place, { method, runs }] of this.#entries.entries()) {
      announce(method.name);
      const run = await runOf(recording, key, method.compress.bind(method), this.targetReduction);
      runs.push(place === 0 ? run : { ...run, dagc: await matchSizes(run.steps) });
    }
  }

  /** dagc, and then the peers, from the one that does best against dagc at its own size. */
  standings(): Standing[] {
    const settings = { peers: this.peers.length, seed: this.#options.seed };
    const [ours, ...peers] = this.#entries.map(({ method, runs }) => standingOf(method, runs, settings));
    return [ours, ...peers.sort((a, b) => (a.dagc?.lead ?? 0) - (b.dagc?.lead ?? 0))];
  }
}
