import type { Caching } from "@dagc/types";

/** What a token costs, relative to one that is sent with no caching. */
export interface Prices {
  cacheRead: number;
  cacheWrite: number;
}

const PRICES: Record<Caching, Prices> = {
  none: { cacheRead: 1, cacheWrite: 1 },
  automatic: { cacheRead: 0.1, cacheWrite: 1 },
  "five-minutes": { cacheRead: 0.1, cacheWrite: 1.25 },
  "one-hour": { cacheRead: 0.1, cacheWrite: 2 },
};

/** A payload that does not tell is assumed to be cached, since rewriting a cached history is the costly mistake. */
export const pricesFor = (caching: Caching = "five-minutes"): Prices => PRICES[caching];

export const costOf = (tokens: number, cached: number, { cacheRead, cacheWrite }: Prices): number =>
  cacheRead * cached + cacheWrite * (tokens - cached);
