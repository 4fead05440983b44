import { share } from "@dagc/app-kit/flags";
import type { Command } from "commander";
import { addEvaluationFlags } from "./evaluation-flags.js";

const EXAMPLES = `
Replays each recorded run through compress, a session and the peers, offline, and prints a report in Markdown.
A file holds what dagc compress reads.

Examples:
  dagc evaluate run.json
  dagc evaluate run.json --target-reduction 0.74 -o report.html
  dagc evaluate runs.jsonl --no-baselines --min-recall 0.9 --min-drr 0.99
  dagc evaluate run.json --contestant 'mine=python my_compressor.py'`;

export function defineEvaluate(program: Command): void {
  const command = program
    .command("evaluate")
    .description("Show what compression costs and saves on recorded runs")
    .argument("<files...>", "files or folders, or - for standard input")
    .option("--min-recall <share>", "fail if the step recall of compress is lower", share)
    .option("--min-drr <share>", "fail if its decision reproducibility rate is lower", share);
  addEvaluationFlags(command)
    .addHelpText("after", EXAMPLES)
    .action(async (files, flags) => (await import("../evaluate/run-evaluate.js")).runEvaluate(files, flags));
}
