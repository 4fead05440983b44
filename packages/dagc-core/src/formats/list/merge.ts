import type { Envelope } from "./envelope.js";
import type { ListFormat } from "./format.js";
import { type Block, partOf } from "./turn.js";

/** An item of the new list. */
export interface Placed {
  item: unknown;
  origin: number;
  inserted?: boolean;
}

const isReasoning = (block: Block): boolean => partOf(block)?.kind === "reasoning";

/** Thinking stays first. */
function joined(first: readonly Block[], second: readonly Block[]): Block[] {
  const spoken = second.findIndex((block) => !isReasoning(block));
  const thinking = first.some(isReasoning) ? 0 : Math.max(0, spoken);
  return [...second.slice(0, thinking), ...first, ...second.slice(thinking)];
}

/** Joins items of one role that an edit has brought together, where the format wants roles to alternate. */
export function mergeNeighbours(placed: Placed[], format: ListFormat, envelope: Envelope): Placed[] {
  if (!format.merges) return placed;
  const merged: Placed[] = [];
  placed.forEach((next, at) => {
    const previous = placed[at - 1];
    const last = merged[merged.length - 1];
    if (previous && (previous.inserted || next.inserted || next.origin > previous.origin + 1)) {
      const first = format.turn(last.item, envelope);
      const second = first && format.merges?.includes(first.role) && format.turn(next.item, envelope);
      if (first && second && first.role === second.role) {
        last.item = first.rebuild(joined(first.blocks, second.blocks));
        return;
      }
    }
    merged.push(next);
  });
  return merged;
}
