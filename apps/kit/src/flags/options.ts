import type { SessionOptions } from "@dagc/rescue";
import { type Command, Option } from "commander";
import { count, listed, patterns, prices, repeated, share, whole } from "./values.js";

const valued = <Value>(flags: string, help: string, parse: (text: string, earlier: Value) => Value): Option =>
  new Option(flags, help).argParser(parse);

/** The defaults are the library's. They are only told here. */
const cutFlags = ({ target, ceiling }: { target: string; ceiling: string }): Option[] => [
  valued("--target-reduction <share>", `share of the tokens to remove (default: ${target})`, share),
  valued("--max-tokens <count>", `hard ceiling on all that the model reads (default: ${ceiling})`, count),
  valued("--keep-last <rounds>", "how many of the newest rounds lose nothing (default: 1)", count),
  valued("--force-preserve <text>", "keep whatever holds this text (repeatable)", repeated),
  valued("--force-preserve-pattern <regex>", "keep whatever matches (repeatable)", patterns),
  valued("--protect-tools <globs>", "keep these tools' results whole, such as 'read_*,grep'", listed),
];

const sessionFlags = (): Option[] => [
  ...cutFlags({ target: "whatever pays", ceiling: "the model's window" }),
  valued("--cache-prices <read,write>", "as shares of the input price (default: read from the request)", prices),
  valued("--max-result-tokens <count>", "shorten a larger result at first sight, if it can be recalled", whole(100)),
  new Option("--lossless", "only re-encode tool results, and never cut"),
  new Option("--no-rescue", "do not bring back cut text when it is mentioned again"),
];

const engineFlags = (): Option[] => [
  new Option("--strict-no-loss", "fail rather than evict a decision value"),
  new Option("--no-protect-tool-calls", "let rounds with tool calls be removed like any other"),
  new Option("--no-protect-judgments", "let messages with a judgment be removed like any other"),
  new Option("--no-compress-protected", "take no text from protected messages"),
  new Option("--no-use-causal-skeleton", "select without the evidence graph"),
  new Option("--tokenizer <name>", "how tokens are counted, by default the first").choices([
    "o200k_base",
    "cl100k_base",
  ]),
  new Option("--format <name>", "the input's format, when it is ambiguous"),
];

/** The flags that are not named as their option is. */
const RENAMED: Partial<Record<string, keyof SessionOptions>> = { rescue: "enableRescue", cachePrices: "prices" };

const withFlags = (command: Command, flags: Option[]): Command =>
  flags.reduce((it, flag) => it.addOption(flag), command);

/** How much a session cuts, and what it keeps. */
export const addSessionFlags = (command: Command): Command => withFlags(command, sessionFlags());

/** The engine's finer switches, for commands that work on files. */
export const addEngineFlags = (command: Command): Command => withFlags(command, engineFlags());

/** Every option of `compress`. */
export const addCompressFlags = (command: Command): Command =>
  addEngineFlags(withFlags(command, cutFlags({ target: "0.5, unless --max-tokens is given", ceiling: "none" })));

/** The library's options among a command's parsed flags. Those that were not given are left out. */
export function optionsIn(parsed: object): SessionOptions {
  const values = new Map(Object.entries(parsed));
  const given = [...sessionFlags(), ...engineFlags()].flatMap((flag) => {
    const name = flag.attributeName();
    const value = values.get(name);
    return value === undefined || (flag.negate && value) ? [] : [[RENAMED[name] ?? name, value]];
  });
  const { forcePreservePattern, ...options } = Object.fromEntries(given);
  if (forcePreservePattern) options.forcePreserve = [...(options.forcePreserve ?? []), ...forcePreservePattern];
  return options;
}
