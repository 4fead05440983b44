// The one bridge to the Python peers. Each runs in a process of its own, in the interpreter that DAGC_PYTHON names.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Entrant, Sample } from "../method/race.js";

/** By their names on PyPI. Each has a file in drivers/. */
const NAMES = {
  dagc: "Python DAGC",
  "headroom-ai": "Headroom",
  tiktoken: "tiktoken (Python)",
  "pyagent-compress": "pyagent-compress",
  "ct-toolkit": "ct-toolkit",
  dagic: "Python dagic",
  llmlingua: "LLMLingua-2",
};

export type PeerKey = keyof typeof NAMES;

export interface PythonPeer {
  name: string;
  version: string;
  /** How long its imports took. */
  loadMs: number;
  /** For starting its own programs as the bridge was started. */
  python: string;
  env: Record<string, string>;
  /** Calls a function of its driver, which is timed there: the trip is not counted. */
  call<Result>(name: string, ...args: unknown[]): Promise<Required<Sample<Result>>>;
  entrant<Input>(name: string, terms?: Pick<Entrant<Input>, "goal" | "takes">): Entrant<Input>;
  stop(): Promise<void>;
}

const SETTINGS = {
  DO_NOT_TRACK: "1",
  // What a plain install uses. With its `proxy` extra it would take a model to tell content apart, at 3x the time.
  HEADROOM_DETECT_BACKEND: "python",
  HEADROOM_OFFLINE: "1",
  HEADROOM_TELEMETRY: "off",
  HEADROOM_BEACON: "off",
  HEADROOM_UPDATE_CHECK: "off",
  HF_HUB_DISABLE_TELEMETRY: "1",
  LITELLM_LOCAL_MODEL_COST_MAP: "True",
  // Python orders sets by a random hash, which would change a peer's output from run to run.
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
};

export const isPeerKey = (key: string): key is PeerKey => key in NAMES;

/** Nothing if `DAGC_PYTHON` is not set, and nothing but a notice if it lacks the package. */
export async function startPython(key: PeerKey): Promise<PythonPeer | undefined> {
  const python = process.env.DAGC_PYTHON;
  if (!python) return undefined;
  // Headroom keeps results in its home, which would carry over from one run to the next. Only LLMLingua needs a model.
  const HOME = mkdtempSync(join(tmpdir(), "dagc-peer-"));
  const base = key === "llmlingua" ? process.env : { PATH: process.env.PATH, HOME, HF_HUB_OFFLINE: "1" };
  const child = spawn(python, [join(import.meta.dirname, "bridge.py"), key], {
    env: { ...base, ...SETTINGS },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close").finally(() => rmSync(HOME, { recursive: true }));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();

  async function answer<Answer>(): Promise<Answer> {
    const { value, done } = await lines.next();
    if (done) throw new Error(`${NAMES[key]} stopped`);
    return JSON.parse(value);
  }
  function call<Result>(name: string, ...args: unknown[]): Promise<Required<Sample<Result>>> {
    child.stdin.write(`${JSON.stringify({ name, args })}\n`);
    return answer();
  }
  async function stop(): Promise<void> {
    child.stdin.end();
    await closed;
  }

  const greeting = await answer<Pick<PythonPeer, "version" | "loadMs" | "python" | "env"> | null>();
  if (!greeting) {
    console.warn(`${python} has no ${key}, which is left out.`);
    await closed;
    return undefined;
  }
  const name = NAMES[key];
  const entrant: PythonPeer["entrant"] = (called, terms) => ({
    name,
    goal: 1,
    ...terms,
    run: (input) => call(called, input),
  });
  return { ...greeting, name, call, entrant, stop };
}
