import { type Command, InvalidArgumentError, Option } from "commander";
import type { ProxyOptions, SessionSettings } from "./options.js";

export const DEFAULT_PORT = 8787;

/** The flags that `dagc proxy` and `dagc wrap` share. */
export interface CompressionFlags {
  maxTokens?: number;
  maxResultTokens?: number;
  targetReduction?: number;
  keepLast?: number;
  protectTools?: string[];
  forcePreserve?: string[];
  lossless?: boolean;
  rescue: boolean;
  cachePrices?: SessionSettings["prices"];
  inputPrice?: number;
  dryRun?: boolean;
  guard?: boolean;
  guardLog?: string;
}

export interface ServerFlags extends CompressionFlags {
  upstream?: string;
  port: number;
  host: string;
  allowHost?: string[];
  store?: string;
  redis?: string;
}

function amount(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError("It must be a number, 0 or more.");
  return Number(text);
}

function whole(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

function prices(text: string): SessionSettings["prices"] {
  const shares = text.split(",");
  if (shares.length !== 2) throw new InvalidArgumentError("It must be two numbers, such as 0.1,1.25.");
  return { cacheRead: amount(shares[0].trim()), cacheWrite: amount(shares[1].trim()) };
}

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];
const listed = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(/[\s,]+/).filter(Boolean),
];

export function addCompressionFlags(command: Command): Command {
  return command
    .option("--max-tokens <n>", "a ceiling on each request (default: the model's window)", whole)
    .option("--max-result-tokens <n>", "shorten a larger tool result at first sight", whole)
    .option("--target-reduction <share>", "how much a compaction removes, from 0 to 1", amount)
    .option("--keep-last <n>", "how many of the newest rounds lose nothing", whole)
    .option("--protect-tools <glob>", "keep this tool's results whole (repeatable)", listed)
    .option("--force-preserve <text>", "keep whatever holds this text (repeatable)", repeated)
    .option("--lossless", "only re-encode tool results, and never cut")
    .option("--no-rescue", "do not bring back cut text when it is mentioned again")
    .option("--cache-prices <read,write>", "as shares of the input price (default: read from the request)", prices)
    .option("--input-price <dollars>", "for a million tokens, in the statistics (default: the list price)", amount)
    .option("--dry-run", "only measure: send every request as it came")
    .option("--guard", "audit the client's own compactions, and log drift")
    .option("--guard-log <file>", "append each audit to this file; implies --guard");
}

export function addServerFlags(command: Command): Command {
  const flag = (flags: string, description: string, variable: string) => new Option(flags, description).env(variable);
  command
    .addOption(flag("--upstream <url>", "the provider's base URL", "UPSTREAM_BASE_URL"))
    .addOption(flag("--port <n>", "0 takes a free one", "DAGC_PORT").argParser(whole).default(DEFAULT_PORT))
    .addOption(flag("--host <address>", "the address to listen on", "DAGC_HOST").default("127.0.0.1"))
    .addOption(flag("--allow-host <name>", "a name that clients reach it by", "DAGC_ALLOW_HOST").argParser(listed))
    .addOption(flag("--store <folder>", "keep originals in files, not in memory", "DAGC_STORE_PATH"))
    .addOption(flag("--redis <url>", "share originals and statistics with other replicas", "DAGC_REDIS_URL"));
  return addCompressionFlags(command).addHelpText(
    "after",
    `
Examples:
  dagc proxy --upstream https://api.openai.com       then OPENAI_BASE_URL=http://127.0.0.1:${DEFAULT_PORT}/v1
  dagc proxy --upstream https://api.anthropic.com    then ANTHROPIC_BASE_URL=http://127.0.0.1:${DEFAULT_PORT}
  UPSTREAM_BASE_URL=https://api.openai.com dagc-server --dry-run`,
  );
}

export function compressionOptions(flags: CompressionFlags): Omit<ProxyOptions, "upstream"> {
  const { maxTokens, maxResultTokens, targetReduction, keepLast, lossless, inputPrice, dryRun, guard, guardLog } =
    flags;
  const session: SessionSettings = {
    maxTokens,
    maxResultTokens,
    targetReduction,
    keepLast,
    lossless,
    protectTools: flags.protectTools,
    forcePreserve: flags.forcePreserve,
    enableRescue: flags.rescue,
    prices: flags.cachePrices,
  };
  return { session, inputPrice, dryRun, guard, guardLog };
}
