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
import { coreOptions } from "../commands/core-flags.js";
import type { EvaluationFlags } from "../commands/evaluation-flags.js";
import { printable } from "../failure.js";
import { writeOutput } from "../intake/index.js";
import { CLEAR_LINE } from "../intake/progress.js";
import { builtInPeers } from "./peers.js";

const isHtml = (path: string): boolean => /\.html$/i.test(path);

/** One line that is redrawn on a terminal, and a line for each trace in a log. */
function progress(): Progress {
  let logged = -1;
  return ({ trace, done, total, method }) => {
    const { isTTY, columns } = process.stderr;
    const place = `[${done + 1}/${total}]`;
    if (isTTY) process.stderr.write(CLEAR_LINE + printable(`${place} ${method}: ${trace}`).slice(0, columns - 1));
    else if (done > logged) console.error(printable(`${place} ${trace}`));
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
  try {
    return await evaluate(traces, { ...coreOptions(flags), ...settings, onProgress: progress() });
  } finally {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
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
