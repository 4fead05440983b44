import { explain } from "@dagc/core";
import { settingsFrom } from "@dagc/core/engine";
import { type CompressOptions, EXPECT } from "@dagc/types";
import { COMPARE_RULES, type CompareOptions, Contest } from "../compare/contest.js";
import { eachTrace, type Trace } from "../compare/trace.js";
import { scoreDrr } from "../drr/score.js";
import { scoreSteps } from "../replay/score.js";
import type { Step } from "../replay/step.js";
import { sum } from "../stats/summary.js";
import { type Evaluation, type TraceDetail, VERSION } from "./evaluation.js";
import { type OwnRun, ownRun } from "./own-run.js";
import { sweep } from "./sweep.js";

/** Dollars for a million input tokens of a mid-sized model, such as Claude Sonnet 4.5. */
const PRICE = 3;
/** Details hold the whole text of a trace, and more of them would make a page too heavy to open. */
const DETAILED_TRACES = 5;

export interface EvaluateOptions extends CompressOptions, CompareOptions {
  /** The list price of a million input tokens. Default: 3. */
  price?: number;
  /** Adds what `toHtml` draws. The result then holds the text of the first five traces. */
  detailed?: boolean;
}

function costOf(steps: readonly Step[], price: number): Evaluation["session"]["cost"] {
  const [original, compressed] = (["originalBill", "compressedBill"] as const).map(
    (bill) => (sum(steps.map((step) => step[bill])) * price) / 1e6,
  );
  return { original, compressed, saved: original - compressed };
}

const detailOf = ({ id, messages }: Trace, run: OwnRun, options: CompressOptions): TraceDetail => ({
  id,
  compress: run.compress,
  session: run.session,
  messages: run.compressed ? explain(messages, options) : [],
  decisions: run.drr.decisions,
});

/**
 * Everything that dagc can tell of your traces: replay and DRR of `compress`, a session's bill, and the leaderboard.
 * @example console.log(toMarkdown(await evaluate([{ id: "run-1", messages }])));
 */
export async function evaluate(traces: readonly Trace[], all: EvaluateOptions = {}): Promise<Evaluation> {
  settingsFrom(all, { ...COMPARE_RULES, price: EXPECT.amount, detailed: EXPECT.boolean });
  const { price = PRICE, seed = 0, detailed, minTokens, onProgress, contestants: _, maxSteps: __, ...options } = all;
  const contest = new Contest(all);
  const runs: OwnRun[] = [];
  await eachTrace(traces, onProgress, async ({ messages }, announce) => {
    announce("compress and a session");
    runs.push(await ownRun(messages, options, minTokens));
    if (contest.peers.length > 0) await contest.play(messages, announce);
  });

  const live = runs.flatMap(({ session }) => session);
  const misses = runs.flatMap(({ compress }, at) =>
    compress.flatMap(({ messageIndex, missed }) =>
      missed.length > 0 ? { trace: traces[at].id, messageIndex, missed } : [],
    ),
  );
  const { targetReduction, maxSteps, peers } = contest;
  const evaluation: Evaluation = {
    version: VERSION,
    settings: {
      targetReduction: options.maxTokens === undefined ? targetReduction : options.targetReduction,
      maxTokens: options.maxTokens,
      seed,
      price,
    },
    traces: traces.map(({ id }) => id),
    compress: {
      replay: scoreSteps(runs.flatMap(({ compress }) => compress)),
      drr: scoreDrr(runs.map(({ drr }) => drr)),
      misses,
    },
    session: { replay: scoreSteps(live), cost: costOf(live, price) },
  };
  if (peers.length > 0) evaluation.leaderboard = { targetReduction, maxSteps, standings: contest.standings() };
  if (detailed) {
    const first = traces.slice(0, DETAILED_TRACES);
    onProgress?.({ trace: first[0].id, done: traces.length - 1, total: traces.length, method: "charts" });
    evaluation.details = {
      sweep: await sweep(
        first.map(({ messages }) => contest.sample(messages)),
        peers,
      ),
      traces: first.map((trace, at) => detailOf(trace, runs[at], options)),
    };
  }
  return evaluation;
}
