import type { Turn } from "./cache.js";
import type { Miss } from "./counts.js";
import type { Usage } from "./usage.js";

export interface Comparison extends Pick<Turn, "tokens"> {
  previous?: Turn;
  miss?: Miss;
  /** The version that rewrites earlier messages, if one does. */
  rewriter?: "sent" | "other";
}

/**
 * It grows from the previous request where it can. The provider's tokens for each of ours vary a little, and scaling
 * the whole history anew would bill every upward wobble as a cache write, which flatters us.
 */
function otherInput({ input }: Usage, { tokens, previous, rewriter }: Comparison): number {
  if (!previous || rewriter === "other") return (input / tokens.sent) * tokens.other;
  const rate = previous.otherInput / previous.tokens.other;
  const growth = tokens.other - previous.tokens.other;
  if (rewriter) return previous.otherInput + rate * growth;
  return previous.otherInput + input - previous.input + rate * (growth - (tokens.sent - previous.tokens.sent));
}

function otherCacheRead(usage: Usage, input: number, { previous, miss, rewriter }: Comparison): number {
  if (rewriter === "other") return 0;
  // The original would have kept the cache that our compaction lost.
  if (miss === "compaction" && previous?.cacheSeen) return previous.otherInput;
  if (miss) return usage.cacheRead;
  if (!previous) return input - (usage.input - usage.cacheRead);
  return previous.otherInput + (rewriter ? 0 : usage.cacheRead - previous.input);
}

/** The usage that the provider would have reported for the version of the request that was not sent. */
export function otherUsage(usage: Usage, comparison: Comparison): Usage {
  const { tokens, miss } = comparison;
  const same = tokens.sent === tokens.other;
  if (same && miss !== "compaction") return usage;
  const input = same ? usage.input : Math.max(1, Math.round(otherInput(usage, comparison)));
  const cacheRead = Math.max(0, Math.min(input, otherCacheRead(usage, input, comparison)));
  // New tokens go to the cache in the same shares.
  const growth = (input - cacheRead) / Math.max(1, usage.input - usage.cacheRead);
  return {
    input,
    cacheRead,
    cacheWrite: Math.floor(usage.cacheWrite * growth),
    cacheWriteHour: Math.floor(usage.cacheWriteHour * growth),
    output: usage.output,
  };
}
