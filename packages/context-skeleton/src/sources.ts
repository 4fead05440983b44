import { type Analysis, analyse } from "./analysis.js";
import { checkFragments, type Fragment } from "./fragment.js";
import { mapInTurns } from "./map-in-turns.js";
import type { RankingOptions } from "./options.js";
import type { Outline } from "./outline.js";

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

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, it) => total + it, 0);
export const tokensOf = (items: readonly { tokens: number }[]): number => sum(items.map(({ tokens }) => tokens));
