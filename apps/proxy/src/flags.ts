import { addSessionFlags, amount, listed, optionsIn, whole } from "@dagc/app-kit/flags";
import { type Command, Option } from "commander";
import type { ProxyOptions } from "./options.js";

export const DEFAULT_PORT = 8787;
const LAST_PORT = 65_535;

/** The flags that `dagc proxy` and `dagc wrap` share, beside the session's. */
export type CompressionFlags = Pick<ProxyOptions, "price" | "dryRun" | "guard" | "guardLog">;

export interface ServerFlags extends CompressionFlags {
  upstream?: string;
  port: number;
  host: string;
  allowHost?: string[];
  store?: string;
  redis?: string;
}

const EXAMPLES = `
Examples:
  dagc proxy --upstream https://api.openai.com       then OPENAI_BASE_URL=http://127.0.0.1:${DEFAULT_PORT}/v1
  dagc proxy --upstream https://api.anthropic.com    then ANTHROPIC_BASE_URL=http://127.0.0.1:${DEFAULT_PORT}
  UPSTREAM_BASE_URL=https://api.openai.com dagc-server --dry-run`;

/** An empty variable counts as not set, since that is how Compose and env files pass one that has no value. */
function flag(flags: string, description: string, variable: string): Option {
  const option = new Option(flags, description);
  return process.env[variable] === "" ? option : option.env(variable);
}

export const addCompressionFlags = (command: Command): Command =>
  addSessionFlags(command)
    .option("--price <dollars>", "of a million input tokens, in the statistics (default: the list price)", amount)
    .option("--dry-run", "only measure: send every request as it came")
    .option("--guard", "audit the client's own compactions, and log drift")
    .option("--guard-log <file>", "append each audit to this file; implies --guard");

export function addServerFlags(command: Command): Command {
  command
    .description("Compress requests on their way to a model provider")
    .addOption(flag("--upstream <url>", "the provider's base URL", "UPSTREAM_BASE_URL"))
    .addOption(
      flag("--port <number>", "0 takes a free one", "DAGC_PORT").argParser(whole(0, LAST_PORT)).default(DEFAULT_PORT),
    )
    .addOption(flag("--host <address>", "the address to listen on", "DAGC_HOST").default("127.0.0.1"))
    .addOption(flag("--allow-host <names>", "names that clients reach it by", "DAGC_ALLOW_HOST").argParser(listed))
    .addOption(flag("--store <folder>", "keep originals in files, not in memory", "DAGC_STORE_PATH"))
    .addOption(flag("--redis <url>", "share originals and statistics with other replicas", "DAGC_REDIS_URL"));
  return addCompressionFlags(command).addHelpText("after", EXAMPLES);
}

export function compressionOptions(flags: CompressionFlags): Omit<ProxyOptions, "upstream"> {
  const { price, dryRun, guard, guardLog } = flags;
  return { session: optionsIn(flags), price, dryRun, guard, guardLog };
}
