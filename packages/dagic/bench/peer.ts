import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export interface Peer {
  ask<Answer>(request: { source: string; repeats?: number }): Promise<Answer>;
  close(): void;
}

/** Starts the Python package in the interpreter that DAGC_PYTHON names, if that is set. */
export function startPeer(): Peer | undefined {
  const python = process.env.DAGC_PYTHON;
  if (!python) return undefined;
  const child = spawn(python, [fileURLToPath(new URL("peer.py", import.meta.url))], {
    stdio: ["pipe", "pipe", "inherit"],
    env: { ...process.env, PYTHONUTF8: "1" },
  });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(request) {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      const { value, done } = await answers.next();
      if (done) throw new Error(`The peer stopped. Is dagic installed for ${python}?`);
      return JSON.parse(value);
    },
    close: () => void child.stdin.end(),
  };
}
