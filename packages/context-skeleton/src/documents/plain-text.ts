import { compressText } from "@dagc/core";
import { findGaps } from "@dagc/core/engine";
import type { SkeletonDepth } from "../fragment.js";
import { clip } from "../summary.js";

/** The shares are about what code comes to, and the ceilings keep a log from outweighing a module. */
const ALLOWANCES = { 1: { share: 0.2, most: 250 }, 2: { share: 0.35, most: 600 } };
/** Room for one of the engine's blocks between two marks. */
const FEWEST_TOKENS = 100;
const LONGEST_TITLE = 80;

/** Text with no structure that we know keeps its first line at depth 0, and above that the lines that say the most. */
export function shortenText(text: string, tokens: number, depth: SkeletonDepth): string {
  if (depth === 0) return titleOf(text);
  const { share, most } = ALLOWANCES[depth];
  const shortened = compressText(text, {
    maxTokens: Math.max(FEWEST_TOKENS, Math.min(most, Math.floor(tokens * share))),
  });
  return titleOf(shortened) ? shortened : titleOf(text);
}

function titleOf(text: string): string {
  for (const [line] of text.matchAll(/\S.*/g)) {
    const isMark = findGaps(line)[0]?.end === line.length && line.startsWith("[");
    if (!isMark && /[\p{L}\p{N}]/u.test(line)) return clip(line.trimEnd(), LONGEST_TITLE);
  }
  return "";
}
