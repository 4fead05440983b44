import type { Block, Passage } from "../link/model.js";
import { startsLine } from "../marks.js";
import type { Selection } from "../select/selection.js";

/** A passage that loses this much stays shorter than it was, even with a note in its mark. */
const ROOMY_TOKENS = 20;

/** Inside a line of tool output, a note would be taken for a quotation when the history is fed back. */
export const canCarryNote = ({ source, passage, start }: Block): boolean =>
  source !== "output" || startsLine(passage.text, start);

/** The first passage from `firstTurn` on whose mark has room for a note, if any has. */
export function noteCarrier({ ledger, open, kept }: Selection, firstTurn: number): Passage | undefined {
  return ledger.passages.find(({ entry: { turn }, blocks }) => {
    if (turn.index < firstTurn || !open[turn.index]) return false;
    const cut = blocks.filter(({ index }) => !kept[index]);
    const tokens = cut.reduce((sum, block) => sum + (block.kind === "gap" ? 0 : block.tokens), 0);
    return tokens >= ROOMY_TOKENS && canCarryNote(cut[0]);
  });
}
