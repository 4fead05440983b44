export const PASSTHROUGHS = {
  unreadable: "Not a history that dagc can read",
  tooLarge: "Over the size limit",
  signed: "The body is signed",
  busy: "The proxy was too busy",
  failed: "Compression failed",
  rejected: "The upstream rejected ours",
} as const;

export const RETRIES = {
  tooLong: "Too long, so compacted harder",
  staleThinking: "Stale thinking blocks dropped",
  original: "The original was sent",
} as const;

export const MISSES = {
  first: "First request of a conversation",
  compaction: "dagc rewrote earlier messages",
  expired: "The cache had expired",
  modelChanged: "The model changed",
  toolsChanged: "The tools changed",
  instructionsChanged: "The instructions changed",
  historyChanged: "The client edited or resumed the history",
  notRequested: "The request has no cache marks",
  tooShort: "Too short to be cached",
  unexplained: "Same prefix, but the provider missed",
} as const;

export type Passthrough = keyof typeof PASSTHROUGHS;
export type Retry = keyof typeof RETRIES;
export type Miss = keyof typeof MISSES;

export type CountName =
  | "requests"
  | "compressed"
  | "unchanged"
  | "otherRequests"
  | "upstreamErrors"
  | "compactions"
  | "rescued"
  | "unrescuable"
  | "storeErrors"
  | "cacheHits"
  | "withoutUsage"
  | "withoutPrice"
  | `passthrough.${Passthrough}`
  | `retry.${Retry}`
  | `cacheMiss.${Miss}`
  | `tokens.${"before" | "after"}`
  | `usage.${"input" | "cacheRead" | "cacheWrite" | "output"}`
  | `${"dollars" | "units"}.${"compressed" | "uncompressed"}`
  | `guard.${"audits" | "drifted"}`;

/** Sums, so that any number of replicas can add to them in any order. A missing one is 0. */
export type Counts = Partial<Record<CountName, number>>;

export interface Stats {
  version: 1;
  /** Nothing was changed, and the figures say what compression would have done. */
  dryRun: boolean;
  /** Whether the counts are this process's, all replicas', or the last ones read before Redis went away. */
  scope: "process" | "shared" | "stale";
  counts: Counts;
}

export function addCounts(sum: Counts, more: Counts): Counts {
  for (const [name, amount] of Object.entries(more) as [CountName, number][]) {
    if (amount) sum[name] = (sum[name] ?? 0) + amount;
  }
  return sum;
}
