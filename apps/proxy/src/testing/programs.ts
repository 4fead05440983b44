import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { listen } from "./listen.js";

const BIN = fileURLToPath(new URL("../../bin/dagc-server.js", import.meta.url));
/** Lets the parent ask the server what it has used. */
const REPORTER = `data:text/javascript,process.on("SIGUSR2",()=>console.log("used",JSON.stringify({rss:process.memoryUsage.rss(),cpu:process.cpuUsage()})))`;

/** Where a program is. Under CI a missing one is an error, and elsewhere a notice. */
export function findProgram(name: string): string | undefined {
  const path = spawnSync("which", [name], { encoding: "utf8" }).stdout.trim();
  if (!path && process.env.CI) throw new Error(`${name} is not on the PATH`);
  if (!path) console.warn(`${name} is not on the PATH, so what needs it is skipped`);
  return path || undefined;
}

export async function freePort(): Promise<number> {
  const { url, close } = await listen(createServer());
  await close();
  return Number(new URL(url).port);
}

export function printed(child: ChildProcess, pattern: RegExp): Promise<RegExpExecArray> {
  const stdout = child.stdout as Readable;
  return new Promise((resolve, reject) => {
    let output = "";
    const ended = (): void => reject(new Error(`${child.spawnfile} ended early: ${output}`));
    const read = (chunk: Buffer): void => {
      output += chunk;
      const match = pattern.exec(output);
      if (!match) return;
      stdout.off("data", read);
      child.off("close", ended);
      resolve(match);
    };
    stdout.on("data", read);
    child.once("close", ended);
  });
}

export async function stop(child: ChildProcess, signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, "exit");
  }
  return child.exitCode;
}

/** `dagc-server`, as a process of its own. */
export async function startServer(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, ["--import", REPORTER, BIN, "--port", "0", ...args], {
    env: { PATH: process.env.PATH, ...env },
  });
  let log = "";
  child.stderr?.on("data", (chunk) => {
    log += chunk;
  });
  const [, url] = await printed(child, /listening on (\S+),/).catch((error) => {
    throw new Error(`${error.message}${log}`);
  });
  async function used(): Promise<{ megabytes: number; cpuMs: number }> {
    child.kill("SIGUSR2");
    const { rss, cpu } = JSON.parse((await printed(child, /used (.*)\n/))[1]);
    return { megabytes: rss / 2 ** 20, cpuMs: (cpu.user + cpu.system) / 1_000 };
  }
  return { url, child, used, log: () => log, stop: (signal?: NodeJS.Signals) => stop(child, signal) };
}

export async function startRedis(port: number) {
  const child = spawn("redis-server", ["--port", `${port}`, "--bind", "127.0.0.1", "--save", ""]);
  await printed(child, /Ready to accept/);
  return { url: `redis://127.0.0.1:${port}`, child, stop: () => stop(child) };
}
