import type { CompressOptions } from "@dagc/types";
import { type Command, InvalidArgumentError, Option } from "commander";

/** Makes a flag's parser for a number. */
export const numberFlag =
  (test: (value: number) => boolean, expected: string) =>
  (text: string): number => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (test(value)) return value;
    throw new InvalidArgumentError(`It must be ${expected}.`);
  };

export const count = numberFlag((value) => Number.isSafeInteger(value) && value >= 1, "a whole number, 1 or more");
export const share = numberFlag((value) => value >= 0 && value <= 1, "a share from 0 to 1, such as 0.7");

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

function patterns(source: string, earlier: RegExp[] = []): RegExp[] {
  try {
    return [...earlier, new RegExp(source)];
  } catch (error) {
    throw new InvalidArgumentError(`${(error as Error).message}.`);
  }
}

const coreFlags = (): Option[] => [
  new Option(
    "--target-reduction <share>",
    "share of the tokens to remove (default: 0.5, unless --max-tokens is given)",
  ).argParser(share),
  new Option("--max-tokens <count>", "hard ceiling on all that the model reads").argParser(count),
  new Option("--keep-last <rounds>", "how many of the newest rounds lose nothing (default: 1)").argParser(count),
  new Option("--force-preserve <text>", "keep whatever holds this text (repeatable)").argParser(repeated),
  new Option("--force-preserve-pattern <regex>", "keep whatever matches (repeatable)").argParser(patterns),
  new Option("--protect-tools <glob>", "keep this tool's results whole (repeatable)").argParser(repeated),
  new Option("--strict-no-loss", "fail rather than evict a decision value"),
  new Option("--no-protect-tool-calls", "let rounds with tool calls be removed like any other"),
  new Option("--no-protect-judgments", "let messages with a judgment be removed like any other"),
  new Option("--no-compress-protected", "take no text from protected messages"),
  new Option("--no-use-causal-skeleton", "select without the evidence graph"),
  new Option("--tokenizer <name>", "how tokens are counted (default: o200k_base)").choices([
    "o200k_base",
    "cl100k_base",
  ]),
  new Option("--format <name>", "the input's format, when it is ambiguous"),
];

/** Adds a flag for each option of `compress`, but for the options named in `except`. */
export function addCoreFlags(command: Command, except: readonly (keyof CompressOptions)[] = []): Command {
  for (const flag of coreFlags()) {
    if (!except.some((name) => flag.attributeName().startsWith(name))) command.addOption(flag);
  }
  return command;
}

/** The options of `compress` among a command's parsed flags. Those that were not given are left out. */
export function coreOptions(flags: object): CompressOptions {
  const given = new Map(Object.entries(flags));
  const chosen = coreFlags().flatMap((flag) => {
    const value = given.get(flag.attributeName());
    return value === undefined || (flag.negate && value) ? [] : [[flag.attributeName(), value]];
  });
  const { forcePreservePattern, ...options } = Object.fromEntries(chosen);
  if (forcePreservePattern) options.forcePreserve = [...(options.forcePreserve ?? []), ...forcePreservePattern];
  return options;
}
