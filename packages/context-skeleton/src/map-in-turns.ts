import { setImmediate } from "node:timers/promises";

/** Parsing blocks the event loop, so it pauses this often. */
const LONGEST_BLOCKING_MS = 20;

/** Maps one item after another, and lets the rest of the program run in between. */
export async function mapInTurns<T, R>(
  items: readonly T[],
  map: (item: T, at: number) => R | Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  let pauseAt = performance.now() + LONGEST_BLOCKING_MS;
  for (const item of items) {
    results.push(await map(item, results.length));
    if (performance.now() < pauseAt) continue;
    await setImmediate();
    pauseAt = performance.now() + LONGEST_BLOCKING_MS;
  }
  return results;
}
