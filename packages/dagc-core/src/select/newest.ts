import { blocksOf, type Entry } from "../link/model.js";
import { fill } from "./fill.js";
import type { Selection } from "./selection.js";

/** The newest turn is re-encoded only when that frees more than this share of the room. */
const SHARE_FOR_EXACTNESS = 0.02;

/** Keeps the newest turn whole, if it fits at all. */
export function keepNewest(
  selection: Selection,
  newest: readonly Entry[],
  { goal, ceiling }: { goal: number; ceiling: number },
): boolean {
  const passages = newest.flatMap((entry) => entry.passages);
  const missing = passages.reduce((sum, passage) => sum + selection.costOfWhole(passage), 0);
  if (selection.used + missing > ceiling) return false;
  for (const block of newest.flatMap(blocksOf)) selection.keep(block, "newest turn");
  for (const passage of passages) {
    const extra = passage.originalTokens - passage.tokens;
    const isCheap = extra <= SHARE_FOR_EXACTNESS * (goal - selection.used);
    if (isCheap || (passage.exactWhileFresh && selection.used + extra <= ceiling)) selection.sendExact(passage);
  }
  return true;
}

/** An oversized text is understood best from its start and its end, where commands put their verdicts. */
export function keepOversized(selection: Selection, newest: readonly Entry[], goal: number): void {
  const passages = newest.flatMap((entry) => entry.passages).filter((passage) => !selection.isWhole(passage));
  passages.sort((a, b) => a.tokens - b.tokens);
  passages.forEach((passage, at) => {
    const share = (goal - selection.total) / (passages.length - at);
    const end = selection.total + (selection.costOfWhole(passage) <= share ? share : share / 2);
    const { blocks } = passage;
    for (let step = 0; step < blocks.length; step++) {
      const block = blocks[step % 2 === 0 ? step / 2 : blocks.length - (step + 1) / 2];
      if (selection.kept[block.index] || block.kind === "gap") continue;
      if (selection.total + selection.costOf(block) > end) break;
      selection.keep(block, "newest turn");
    }
  });
  fill(selection, newest.flatMap(blocksOf), "likely to be needed", () => goal - selection.total);
}
