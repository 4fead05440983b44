import { type Command, Option } from "commander";
import { addCoreFlags, count, share } from "./core-flags.js";

const EXAMPLES = `
A file holds a request, a list of messages or a log, as for dagc compress. A live session gets the history before each
of the model's turns. The bill is the input cost against sending everything, with the provider's caching on both sides.

Examples:
  dagc rescue history.json
  dagc rescue history.json --max-tokens 32000
  dagc rescue history.json --caching none
  dagc rescue runs.jsonl.gz --json`;

export function defineRescue(program: Command): void {
  const command = program
    .command("rescue")
    .description("Replay a trace turn by turn, and show size, cuts, rescues and the bill")
    .argument("<files...>", "the files, or - for standard input")
    .option("--json", "print a line of JSON for each request")
    .addOption(
      new Option("--caching <kind>", "the provider's caching (default: read from the file)").choices([
        "none",
        "automatic",
        "five-minutes",
        "one-hour",
      ]),
    )
    .option("--lossless", "only re-encode tool results, and never cut")
    .option(
      "--max-result-tokens <count>",
      "shorten a larger result at first sight, as for an agent that can recall",
      count,
    )
    .option("--no-rescue", "do not bring back cut text when it is mentioned again")
    .addOption(
      new Option("--target-reduction <share>", "share of the tokens to remove (default: whatever pays)").argParser(
        share,
      ),
    );
  addCoreFlags(command, ["targetReduction"])
    .addHelpText("after", EXAMPLES)
    .action(async (files, flags) => (await import("../rescue/run.js")).runRescue(files, flags));
}
