import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { startProxy } from "@dagc/proxy";
import { type CompressionFlags, compressionOptions } from "@dagc/proxy/flags";
import { formatStats } from "@dagc/proxy/stats";
import { planAnyCommand } from "./any-command.js";
import { type Ending, endLike, runChild } from "./child.js";
import { planClaude } from "./claude.js";
import { planCodex } from "./codex.js";
import { type Environment, type Invocation, NAMESPACE, type Plan } from "./plan.js";

type Flags = CompressionFlags & { upstream?: string };

const AGENTS = new Map([
  ["claude", planClaude],
  ["codex", planCodex],
]);
/** The command has ended, so whatever is still open has no reader. */
const GRACE_MS = 200;
const MAX_LOG_LINES = 10;

/** A company's HTTP proxy cannot reach our port. dagc itself goes through it to the provider. */
function directToLoopback(env: Environment): Environment {
  if (!Object.keys(env).some((name) => /^(https?|all)_proxy$/i.test(name))) return {};
  const listed = env.no_proxy || env.NO_PROXY;
  const hosts = listed === "*" ? listed : [listed, "127.0.0.1"].filter(Boolean).join(",");
  return { NO_PROXY: hosts, no_proxy: hosts };
}

async function runThroughProxy(
  command: string,
  plan: Plan,
  flags: Flags,
  scratch: string,
): Promise<Ending | undefined> {
  const storePath = join(scratch, "originals");
  const options = compressionOptions(flags);
  // The command owns the terminal, so the log waits until it has ended.
  const logged = new Set<string>();
  const proxy = await startProxy({
    ...options,
    session: { ...options.session, recallTool: plan.recallTool },
    upstream: plan.upstream,
    storePath,
    namespace: NAMESPACE,
    log: (line) => logged.size < MAX_LOG_LINES && logged.add(line),
  });
  let ending: Ending | undefined;
  try {
    const recall = { command: process.execPath, args: [process.argv[1], "wrap-recall", storePath] };
    const { args, env } = plan.launch({ proxyUrl: proxy.url, recall: flags.dryRun ? undefined : recall, scratch });
    for (const notice of plan.notices) console.error(`dagc: ${notice}`);
    ending = await runChild(command, args, { ...process.env, ...directToLoopback(process.env), ...env });
    return ending;
  } finally {
    const stats = await proxy.close(GRACE_MS);
    for (const line of logged) console.error(`dagc: ${line}`);
    if (ending) console.error(`\ndagc wrap\n${formatStats(stats, { brief: true })}`);
  }
}

export async function runWrapped([command, ...args]: string[], flags: Flags): Promise<void> {
  const invocation: Invocation = { command, args, env: process.env, cwd: process.cwd(), upstream: flags.upstream };
  const plan = (AGENTS.get(parse(command).name) ?? planAnyCommand)(invocation);
  const scratch = mkdtempSync(join(tmpdir(), "dagc-wrap-"));
  const ending = await runThroughProxy(command, plan, flags, scratch).finally(() =>
    rmSync(scratch, { recursive: true, force: true }),
  );
  if (ending) endLike(ending);
}
