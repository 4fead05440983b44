import { addCompressFlags, count, optionsIn } from "@dagc/app-kit/flags";
import type { Command } from "commander";

const EXAMPLES = `
A file holds a request, a list of messages or a log, as JSON or JSON Lines, gzipped or not. It may hold many
conversations. The result has the input's shape; a summary goes to standard error.

Examples:
  dagc compress history.json -o smaller.json
  dagc compress history.json --target-reduction 0.85 --explain
  dagc compress request.json --max-tokens 50000 --protect-tools 'read_*'
  dagc compress runs.jsonl.gz -o smaller.jsonl.gz
  dagc compress logs/*.jsonl -o smaller/
  cat request.json | dagc compress - > smaller.json`;

export function defineCompress(program: Command): void {
  const command = program
    .command("compress")
    .description("Shrink agent histories, each in its own format")
    .argument("<files...>", "the files, or - for standard input")
    .option("-o, --output <path>", "write to this file or folder, not to standard output")
    .option("--explain", "show what was kept and cut, and why");
  addCompressFlags(command)
    .option("--jobs <count>", "how many threads compress a large input (default: one a core)", count)
    .addHelpText("after", EXAMPLES)
    .action(async (files, flags) => (await import("../compress/run.js")).runCompress(files, optionsIn(flags), flags));
}
