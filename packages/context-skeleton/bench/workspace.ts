import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Fragment } from "../src/index.js";

export const DAGC = join(import.meta.dirname, "../../../apps/cli/bin/dagc.js");

const REPORT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));`)}`;

export interface Run {
  output: string;
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** Runs a Node program in a process of its own. */
export function run(args: readonly string[], cwd: string): Run {
  const started = performance.now();
  const options = { cwd, encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", REPORT_USAGE, ...args], options);
  const seconds = (performance.now() - started) / 1e3;
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  return { output: stdout, seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

/** Writes the files into a temporary folder for the length of `use`. */
export function inFolder<T>(files: readonly Fragment[], use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "dagc-skeleton-"));
  try {
    for (const { id, content } of files) {
      mkdirSync(dirname(join(folder, id)), { recursive: true });
      writeFileSync(join(folder, id), content);
    }
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
