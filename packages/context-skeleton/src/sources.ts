import { setImmediate } from "node:timers/promises";
import { type Analysis, analyse } from "./analysis.js";
import { checkFragments, type Fragment } from "./fragment.js";
import type { RankingOptions } from "./options.js";
import type { Outline } from "./outline.js";

/** Parsing blocks the event loop, so it pauses this often. */
const LONGEST_BLOCKING_MS = 20;

export interface Source<F extends Fragment = Fragment> {
  fragment: F;
  analysis: Analysis;
  tokens: number;
  /** Set by `readOutlines`. */
  outline?: Outline;
}

export async function sourcesOf<F extends Fragment>(
  fragments: readonly F[],
  { tokenizer }: RankingOptions,
): Promise<Source<F>[]> {
  checkFragments(fragments);
  return mapInTurns(fragments, (fragment) => {
    const analysis = analyse(fragment);
    return { fragment, analysis, tokens: analysis.content.tokens(tokenizer) };
  });
}

export async function readOutlines(sources: readonly Source[], { onProgress }: RankingOptions): Promise<void> {
  await mapInTurns(sources, async (source, at) => {
    source.outline = await source.analysis.outline();
    onProgress?.(at + 1, sources.length);
  });
}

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

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, it) => total + it, 0);
export const tokensOf = (items: readonly { tokens: number }[]): number => sum(items.map(({ tokens }) => tokens));
