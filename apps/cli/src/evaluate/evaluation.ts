import { printable } from "@dagc/app-kit/failure";
import { optionsIn } from "@dagc/app-kit/flags";
import {
  commandContestant,
  type Evaluation,
  evaluate,
  type Progress,
  type Trace,
  toHtml,
  toMarkdown,
  workerContestant,
} from "@dagc/eval";
import type { EvaluationFlags } from "../commands/evaluation-flags.js";
import { writeOutput } from "../output.js";
import { StatusLine } from "../status-line.js";
import { builtInPeers } from "./peers.js";

const isHtml = (path: string): boolean => /\.html$/i.test(path);

/** One line that is redrawn on a terminal, and a line for each trace in a log. */
function progress(status: StatusLine): Progress {
  let logged = -1;
  return ({ trace, done, total, method }) => {
    const place = `[${done + 1}/${total}]`;
    status.show(`${place} ${method}: ${trace}`);
    if (!process.stderr.isTTY && done > logged) console.error(printable(`${place} ${trace}`));
    logged = done;
  };
}

export async function evaluateWith(traces: readonly Trace[], flags: EvaluationFlags): Promise<Evaluation> {
  const { seed, price, maxSteps, minTokens, output = [], contestant = [], worker = [] } = flags;
  const workers = worker.map(({ name, command }) => workerContestant(name, command));
  const contestants = [
    ...(flags.baselines ? await builtInPeers(seed) : []),
    ...contestant.map(({ name, command }) => commandContestant(name, command)),
    ...workers,
  ];
  const settings = { seed, price, maxSteps, minTokens, contestants, detailed: output.some(isHtml) };
  const status = new StatusLine();
  try {
    return await evaluate(traces, { ...optionsIn(flags), ...settings, onProgress: progress(status) });
  } finally {
    status.clear();
    await Promise.all(workers.map(({ close }) => close()));
  }
}

async function* rendered(evaluation: Evaluation, path: string): AsyncIterable<string> {
  // The details are the traces' own text, which belongs only in the page that was asked for.
  if (/\.json$/i.test(path)) yield `${JSON.stringify({ ...evaluation, details: undefined }, null, 2)}\n`;
  else yield isHtml(path) ? await toHtml(evaluation) : toMarkdown(evaluation);
}

/** Prints the report first, so that a file that cannot be written does not lose it. */
export async function writeReports(evaluation: Evaluation, { output = [] }: EvaluationFlags): Promise<void> {
  for (const path of ["-", ...output]) await writeOutput(rendered(evaluation, path), path);
}
