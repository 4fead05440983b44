import { EXPECT, type Rule } from "@dagc/types";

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

export const RUN_RULES: Record<keyof RunOptions, Rule> = {
  concurrency: [(value) => value === Infinity || EXPECT.count[0](value), EXPECT.count[1]],
  timeoutMs: [(ms) => EXPECT.positive[0](ms) && Number(ms) <= MAX_TIMEOUT_MS, `above 0 and at most ${MAX_TIMEOUT_MS}`],
  signal: EXPECT.having("addEventListener", "an AbortSignal"),
  data: EXPECT.anything,
};
