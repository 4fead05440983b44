import { once } from "node:events";
import { constants } from "node:os";
import { isatty } from "node:tty";
import spawn from "cross-spawn";
import type { Environment } from "./plan.js";

export type Ending = { code: number } | { signal: NodeJS.Signals };

const PASSED_ON = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGUSR2"] as const;
/** A terminal sends these to the command itself. A second one would read as "quit now". */
const FROM_KEYBOARD: readonly string[] = ["SIGINT", "SIGQUIT"];
/** What a shell gives when a command is not there, or cannot be run. */
const NOT_FOUND = 127;
const NOT_RUNNABLE = 126;

/** Runs a command on this process's terminal, and passes signals on. A late one cannot cut the cleanup short. */
export async function runChild(command: string, args: string[], env: Environment): Promise<Ending | undefined> {
  const child = spawn(command, args, { stdio: "inherit", env });
  const onTerminal = [0, 1, 2].some(isatty);
  const passOn = (signal: NodeJS.Signals): void => {
    if (!(onTerminal && FROM_KEYBOARD.includes(signal))) child.kill(signal);
  };
  for (const signal of PASSED_ON) process.on(signal, passOn);
  try {
    const [code, signal] = await once(child, "exit");
    return signal ? { signal } : { code };
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    console.error(`dagc: cannot run ${command}: ${missing ? "it is not on the PATH" : (error as Error).message}`);
    process.exitCode = missing ? NOT_FOUND : NOT_RUNNABLE;
    return undefined;
  }
}

/** Ends this process as the command ended, so that a shell sees no difference. */
export function endLike(ending: Ending): void {
  process.exitCode = "code" in ending ? ending.code : 128 + constants.signals[ending.signal];
  // Node gives the other signals meanings of its own, or would dump its core.
  if ("signal" in ending && ["SIGHUP", "SIGINT", "SIGTERM"].includes(ending.signal)) {
    process.removeAllListeners(ending.signal).kill(process.pid, ending.signal);
  }
}
