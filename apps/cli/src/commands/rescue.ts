import { addEngineFlags, addSessionFlags } from "@dagc/app-kit/flags";
import type { Command } from "commander";

const EXAMPLES = `
A file holds a request, a list of messages or a log, as for dagc compress. A live session gets the history before each
of the model's turns. The bill is the input cost against sending everything, with the provider's caching on both sides.

Examples:
  dagc rescue history.json
  dagc rescue history.json --max-tokens 32000
  dagc rescue history.json --cache-prices 1,1    # a provider without caching
  dagc rescue runs.jsonl.gz --json`;

export function defineRescue(program: Command): void {
  const command = program
    .command("rescue")
    .description("Replay a trace turn by turn, and show size, cuts, rescues and the bill")
    .argument("<files...>", "the files, or - for standard input")
    .option("--json", "print a line of JSON for each request");
  addEngineFlags(addSessionFlags(command))
    .addHelpText("after", EXAMPLES)
    .action(async (files, flags) => (await import("../rescue/run.js")).runRescue(files, flags));
}
