// Times the start of `dagc`, and a file of many conversations. DAGC_MEGABYTES sets that file's size.
import { spawnSync } from "node:child_process";
import { appendFileSync, createReadStream, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { agentHistory } from "../../../packages/dagc-core/bench/agent-history.js";

const DAGC = resolve(import.meta.dirname, "../bin/dagc.js");
const EXAMPLE = resolve(import.meta.dirname, "../../../docs/examples/history.json");
const MEGABYTES = Number(process.env.DAGC_MEGABYTES ?? 30);
const STARTS = 15;
/** Variables such as NODE_EXTRA_CA_CERTS slow every start, which would flatter the ratios. */
const env = { PATH: process.env.PATH };
/** Threads share a process, so its own usage is the whole command's. */
const PRINT_USAGE = `data:text/javascript,import{isMainThread}from"node:worker_threads";if(isMainThread)process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))`;

function timed(args: string[]): { ms: number; stdout: string } {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  return { ms: performance.now() - started, stdout };
}

function benchStart(): void {
  const commands = {
    "node -e 0": ["-e", "0"],
    "dagc --help": [DAGC, "--help"],
    "dagc compress": [DAGC, "compress", EXAMPLE],
  };
  const rounds = Array.from({ length: STARTS }, () => Object.values(commands).map((args) => timed(args).ms));
  const best = rounds[0].map((_, at) => Math.min(...rounds.map((round) => round[at])));
  for (const [at, name] of Object.keys(commands).entries()) {
    console.log(`${name.padEnd(14)} ${best[at].toFixed(0).padStart(4)} ms  ${(best[at] / best[0]).toFixed(1)}x`);
  }
}

async function benchLargeFile(folder: string): Promise<void> {
  const [input, output] = [join(folder, "in.jsonl"), join(folder, "out.jsonl")];
  let count = 0;
  for (let bytes = 0; bytes < MEGABYTES * 1e6; count++) {
    const line = `${JSON.stringify({ id: count, messages: agentHistory(count, 5 + ((count * 37) % 120)) })}\n`;
    appendFileSync(input, line);
    bytes += line.length;
  }
  const { ms, stdout } = timed(["--import", PRINT_USAGE, DAGC, "compress", input, "-o", output]);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stdout);
  let next = 0;
  for await (const line of createInterface(createReadStream(output))) {
    if (!line.startsWith(`{"id":${next++},`)) throw new Error(`conversation ${next - 1} is out of order`);
  }
  if (next !== count) throw new Error(`${count} conversations went in and ${next} came out`);
  const cores = ((userCPUTime + systemCPUTime) / 1000 / ms).toFixed(1);
  console.log(
    `${MEGABYTES} MB, ${count} conversations, in order: ${(ms / 1000).toFixed(1)} s, ` +
      `${cores} of ${availableParallelism()} cores busy, ${((maxRSS * 1024) / 1e6).toFixed(0)} MB at most`,
  );
}

benchStart();
const folder = mkdtempSync(join(tmpdir(), "dagc-bench-"));
await benchLargeFile(folder).finally(() => rmSync(folder, { recursive: true }));
