import type { Outline } from "../compression/outline.js";
import type { Miss } from "./counts.js";
import type { Usage } from "./usage.js";

/** What is remembered of a conversation's latest request. */
export interface Turn extends Pick<Outline, "model" | "tools" | "instructions"> {
  /** When it was sent, in milliseconds since 1970. */
  time: number;
  /** Input tokens, as the provider reported them. */
  input: number;
  /** The same for the version that was not sent: the original, or in a dry run the compressed one. */
  otherInput: number;
  /** Both sizes by our own count. */
  tokens: { sent: number; other: number };
  /** Whether the provider has cached anything of this conversation. */
  cacheSeen: boolean;
}

/** Providers cache in steps, and leave out the last few tokens. */
const HIT_SHARE = 0.8;
/** With no earlier request to go by, most of the input must come from the cache. */
const BLIND_HIT_SHARE = 0.5;
/** The shortest prefix that the large providers cache. */
const SMALLEST_CACHED_TOKENS = 1_024;
const MINUTE = 60_000;

export interface CacheEvidence {
  usage: Usage;
  outline: Outline;
  time: number;
  previous?: Turn;
  /** We sent earlier messages otherwise than the last time. */
  rewrote: boolean;
}

/** Why the provider did not read the previous request from its cache, or `undefined` if it did. */
export function missOf({ usage, outline, time, previous, rewrote }: CacheEvidence): Miss | undefined {
  const expected = previous ? HIT_SHARE * previous.input : BLIND_HIT_SHARE * usage.input;
  if (usage.cacheRead >= expected) return undefined;
  if (outline.caching === "none") return "notRequested";
  if (!outline.previousKey) return "first";
  if (!previous) return "historyChanged";
  if (previous.input < SMALLEST_CACHED_TOKENS) return "tooShort";
  if (previous.model !== outline.model) return "modelChanged";
  if (previous.tools !== outline.tools) return "toolsChanged";
  const lifetime = (outline.caching === "one-hour" ? 60 : 5) * MINUTE;
  // Some providers keep a prefix for longer than they promise, so only an empty cache shows that it expired.
  const late = time - previous.time > lifetime;
  if (late && usage.cacheRead === 0) return "expired";
  if (rewrote) return "compaction";
  if (late) return "expired";
  return previous.instructions === outline.instructions ? "unexplained" : "instructionsChanged";
}
