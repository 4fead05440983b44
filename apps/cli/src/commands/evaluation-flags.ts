import { addCompressFlags, amount, count, whole } from "@dagc/app-kit/flags";
import { type Command, InvalidArgumentError } from "commander";

interface NamedCommand {
  name: string;
  command: string;
}

export interface EvaluationFlags {
  output?: string[];
  baselines: boolean;
  contestant?: NamedCommand[];
  worker?: NamedCommand[];
  maxSteps?: number;
  minTokens?: number;
  price?: number;
  seed?: number;
  format?: string;
}

function reportPaths(path: string, earlier: string[] = []): string[] {
  if (/\.(?:md|json|html)$/i.test(path)) return [...earlier, path];
  throw new InvalidArgumentError("It must end in .md, .json or .html.");
}

function namedCommands(text: string, earlier: NamedCommand[] = []): NamedCommand[] {
  const [, name, command] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (command) return [...earlier, { name, command }];
  throw new InvalidArgumentError("It must be NAME=COMMAND.");
}

/** The flags that `dagc evaluate` and `dagc benchmark` share. */
export const addEvaluationFlags = (command: Command): Command =>
  addCompressFlags(
    command
      .option("-o, --output <file>", "also write the report as .md, .json or .html (repeatable)", reportPaths)
      .option("--no-baselines", "leave the built-in peers out of the leaderboard")
      .option(
        "--contestant <name=command>",
        "a peer that reads a history as JSON and writes one (repeatable)",
        namedCommands,
      )
      .option(
        "--worker <name=command>",
        "a peer that stays running, and answers a JSON line with one (repeatable)",
        namedCommands,
      )
      .option("--max-steps <count>", "how many steps of each trace the leaderboard takes (default: 10)", count)
      .option("--min-tokens <count>", "score no request that is smaller (default: 2000)", whole(0))
      .option("--price <dollars>", "the list price of a million input tokens (default: 3)", amount)
      .option("--seed <number>", "for synthetic traces, sampled steps and intervals (default: 0)", whole(0)),
  );
