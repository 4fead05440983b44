import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { DagcError } from "@dagc/types";
import { isContainer, parseJson } from "../text/json.js";
import type { Contestant } from "./contestant.js";

/** Enough of a crash's output to hold its last line. */
const KEPT_ERROR_CHARS = 2_000;

/** Starts a shell command. `failure` waits for its end, and gives an error with its last words, unless it succeeded. */
function start(command: string, env: Record<string, string> = {}) {
  const child: ChildProcessWithoutNullStreams = spawn(command, { shell: true, env: { ...process.env, ...env } });
  let complaints = "";
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    complaints = (complaints + chunk).slice(-KEPT_ERROR_CHARS);
  });
  // A command that ends without reading its input is reported by its exit code.
  child.stdin.on("error", () => {});
  const failure = once(child, "close").then(([code, signal]) => {
    const lastWords = complaints.trim().split("\n").at(-1);
    return code === 0 ? undefined : failed(command, `ended with ${code ?? signal}${lastWords ? `: ${lastWords}` : ""}`);
  });
  return { child, failure };
}

const failed = (command: string, what: string): DagcError =>
  new DagcError("CONTESTANT_FAILED", `\`${command}\` ${what}`);

function historyIn(output: string, command: string): object {
  const history = parseJson(output);
  if (isContainer(history)) return history;
  throw failed(command, `wrote no JSON history, but ${JSON.stringify(output.slice(0, 80))}`);
}

/**
 * A shell command that is run for each request. It reads a history as JSON and writes one. The budget is in the
 * variables `DAGC_MAX_TOKENS` and `DAGC_TARGET_REDUCTION`.
 */
export const commandContestant = (name: string, command: string): Contestant => ({
  name,
  source: "command",
  async compress(history, { maxTokens, targetReduction }) {
    const env = { DAGC_MAX_TOKENS: String(maxTokens), DAGC_TARGET_REDUCTION: String(targetReduction) };
    const { child, failure } = start(command, env);
    child.stdin.end(JSON.stringify(history));
    const [output, error] = await Promise.all([text(child.stdout), failure]);
    if (error) throw error;
    return historyIn(output, command);
  },
});

/**
 * A shell command that stays running, for compressors that are slow to start. For each line
 * `{ history, maxTokens, targetReduction }` it writes one line with a history. `close` ends its input.
 */
export function workerContestant(name: string, command: string): Contestant & { close(): Promise<void> } {
  let worker: (ReturnType<typeof start> & { lines: AsyncIterator<string> }) | undefined;
  async function close(): Promise<void> {
    const ending = worker;
    worker = undefined;
    ending?.child.stdin.end();
    ending?.child.stdout.resume();
    await ending?.failure;
  }
  return {
    name,
    source: "command",
    close,
    async compress(history, { maxTokens, targetReduction }) {
      if (!worker) {
        const started = start(command);
        worker = { ...started, lines: createInterface(started.child.stdout)[Symbol.asyncIterator]() };
      }
      const { child, lines, failure } = worker;
      child.stdin.write(`${JSON.stringify({ history, maxTokens, targetReduction })}\n`);
      const { done, value } = await lines.next();
      try {
        if (done) throw (await failure) ?? failed(command, "ended without an answer");
        return historyIn(value, command);
      } catch (error) {
        // After a stray line its answers would be out of step, so the next request starts it again.
        await close();
        throw error;
      }
    },
  };
}
