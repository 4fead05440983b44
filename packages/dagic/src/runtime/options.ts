import { DagcError } from "@dagc/types";

export interface RunOptions {
  /** How many calls may be waiting for a result at once. The default is 256. */
  readonly concurrency?: number;
  /** For the whole run. The default is no limit. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
  /** Anything that the host's functions need from this run, such as the user. Programs cannot see it. */
  readonly data?: unknown;
}

/** A timer set for longer fires at once. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export function checkRunOptions({ concurrency, timeoutMs }: RunOptions): void {
  if (concurrency !== undefined && !(concurrency >= 1 && Math.floor(concurrency) === concurrency)) {
    throw new DagcError("INVALID_OPTION", `concurrency must be a whole number from 1, not ${concurrency}.`);
  }
  if (timeoutMs !== undefined && !(typeof timeoutMs === "number" && timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)) {
    throw new DagcError("INVALID_OPTION", `timeoutMs must be above 0 and at most ${MAX_TIMEOUT_MS}, not ${timeoutMs}.`);
  }
}
