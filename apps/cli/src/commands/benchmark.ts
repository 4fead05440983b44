import { count } from "@dagc/app-kit/flags";
import type { Command } from "commander";
import { addEvaluationFlags } from "./evaluation-flags.js";

const EXAMPLES = `
Ends with the leaderboard and the money that a session would have saved. Synthetic traces have known decisions, so on
them it also measures robustness and the decision extractor.

Examples:
  dagc benchmark --n-traces 3 -o benchmark.json
  dagc benchmark ~/.claude/projects --n-traces 20 --price 5
  dagc benchmark runs.jsonl.gz --worker 'mine=python -u my_worker.py'`;

export function defineBenchmark(program: Command): void {
  const command = program
    .command("benchmark")
    .description("Rank dagc against its peers, on synthetic traces or on your own")
    .argument("[files...]", "files or folders of recorded runs")
    .option("--n-traces <count>", "how many traces (default: 3 synthetic ones, or the first 100 of yours)", count);
  addEvaluationFlags(command)
    .addHelpText("after", EXAMPLES)
    .action(async (files, flags) => (await import("../evaluate/run-benchmark.js")).runBenchmark(files, flags));
}
