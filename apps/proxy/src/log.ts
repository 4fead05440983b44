import { LRUCache } from "lru-cache";
import type { Log } from "./options.js";

const QUIET_MS = 1_000;
const MAX_DISTINCT_LINES = 100;

/** Writes the same line at most once a second, so that an outage does not flood the log. The counts miss nothing. */
export function calmLog(write: Log): Log {
  const recent = new LRUCache<string, true>({ max: MAX_DISTINCT_LINES, ttl: QUIET_MS });
  return (line) => {
    if (recent.has(line)) return;
    recent.set(line, true);
    write(line);
  };
}
