import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { type Entrant, entrant } from "../method/race.js";

export const DAGC = join(import.meta.dirname, "../../apps/cli/bin/dagc.js");
export const REPOMIX = [
  join(import.meta.dirname, "../node_modules/repomix/bin/repomix.cjs"),
  ..."--compress --remove-comments --remove-empty-lines --stdout".split(" "),
];

/** Threads share a process, so its own usage is the whole program's. */
const REPORT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())));`)}`;

export interface Launch {
  /** Node, unless given. */
  program?: string;
  cwd?: string;
  env?: Record<string, string>;
  /** Exit statuses beside 0 that are no failure. */
  fine?: readonly number[];
}

/** Runs a program to its end, and gives its standard output. */
export function runProgram(args: readonly string[], launch: Launch = {}): string {
  // Variables such as NODE_EXTRA_CA_CERTS slow every start, which would flatter the ratios to `node -e 0`.
  const { program = process.execPath, cwd, env = { PATH: process.env.PATH }, fine = [] } = launch;
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 30 });
  if (status !== 0 && !fine.includes(status ?? 0)) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  if (status === null) throw new Error(`${args.join(" ")} was killed`);
  return stdout;
}

/** A whole process, started in the folder that is its input. */
export const command = (name: string, args: readonly string[], launch?: Launch, goal?: number): Entrant<string> =>
  entrant(name, (cwd) => runProgram(args, { ...launch, cwd }), goal);

/** Runs a Node program, and gives what it used. */
export function usageOf(args: readonly string[], cwd: string): { cpuMs: number; megabytes: number } {
  const report = runProgram(["--import", REPORT_USAGE, ...args], { cwd }).trimEnd();
  const usage: NodeJS.ResourceUsage = JSON.parse(report.slice(report.lastIndexOf('{"userCPUTime"')));
  return { cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1_000, megabytes: (usage.maxRSS * 1_024) / 1e6 };
}

/** Runs a module's source in a new process, where it can import the benchmark's packages, and parses its output. */
export function evaluate<Result>(source: string, ...args: string[]): Result {
  const flags = ["--expose-gc", "--input-type=module", "-e", source];
  return JSON.parse(runProgram([...flags, ...args], { cwd: import.meta.dirname }));
}
