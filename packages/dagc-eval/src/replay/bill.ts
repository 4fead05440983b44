import { type Message, tokensOf } from "../transcript.js";

/** What Anthropic charges for a token read from its five-minute cache and for one written to it, against the list price. */
export const PRICES = { cacheRead: 0.1, cacheWrite: 1.25 };

/** What `request` costs after `previous`, in tokens at the list price. The cache ends at the first changed message. */
export function billOf(request: readonly Message[], previous: readonly Message[]): number {
  const changed = request.findIndex(
    ({ role, passage }, at) => role !== previous[at]?.role || passage.raw !== previous[at].passage.raw,
  );
  const cached = changed < 0 ? request.length : changed;
  return PRICES.cacheRead * tokensOf(request.slice(0, cached)) + PRICES.cacheWrite * tokensOf(request.slice(cached));
}
