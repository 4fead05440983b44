import { Heap } from "../heap.js";
import type { Block, Turn } from "../link/model.js";
import { comesWithTurn, type Reason, type Selection } from "./selection.js";

/** Finding a turn's best bundle converges in about this many passes. */
const BUNDLE_PASSES = 3;

/** Marks and headings count twice against a block. Longer stretches read better, and a quotation needs all its lines. */
const rate = (selection: Selection, block: Block, cost = selection.costOf(block)): number =>
  cost > 0 ? selection.gainOf(block) / Math.max(1, 2 * cost - block.tokens) : Number.MAX_VALUE;

/** The best gain per token that opening a turn can give, with whichever of its blocks raise that rate. */
function bundle(
  selection: Selection,
  turn: Turn,
  blocks: readonly Block[],
): { rate: number; cost: number; best?: Block } {
  const opening = selection.opening(turn);
  const extras = blocks.filter((block) => !comesWithTurn(block));
  const gains = extras.map((block) => selection.gainOf(block));
  const costs = extras.map((block) => Math.max(1, selection.costOf(block)));
  let bundleRate = opening.gain / Math.max(1, opening.cost);
  for (let pass = 0; pass < BUNDLE_PASSES; pass++) {
    let { gain, cost } = opening;
    for (let at = 0; at < extras.length; at++) {
      if (gains[at] < bundleRate * costs[at]) continue;
      gain += gains[at];
      cost += costs[at];
    }
    bundleRate = gain / Math.max(1, cost);
  }
  if (turn.acts || extras.length < blocks.length) return { rate: bundleRate, cost: opening.cost };
  // A message that only talks is not worth opening to show nothing.
  const best = gains.reduce((best, gain, at) => (gain / costs[at] > gains[best] / costs[best] ? at : best), 0);
  return { rate: bundleRate, cost: opening.cost + costs[best], best: extras[best] };
}

/**
 * Keeps candidates by gain per token while `room` has space for them, down to a rate of `floor`.
 * Gains only fall as facts get shown, so a rate is worked out again only when it comes to the top.
 */
export function fill(
  selection: Selection,
  candidates: readonly Block[],
  reason: Reason,
  room: () => number,
  floor = 0,
): void {
  const { blocks, turns } = selection.ledger;
  const heap = new Heap();
  const isCandidate = new Uint8Array(blocks.length);
  const waiting = new Map<Turn, Block[]>();
  const offer = (block: Block): void => heap.push(-rate(selection, block), block.index);
  const release = (turn: Turn | undefined): void => {
    if (!turn) return;
    for (const block of waiting.get(turn) ?? []) if (!selection.kept[block.index]) offer(block);
    waiting.delete(turn);
  };

  for (const block of candidates) {
    if (selection.kept[block.index] || block.kind === "gap") continue;
    isCandidate[block.index] = 1;
    if (selection.open[block.turn.index]) offer(block);
    else (waiting.get(block.turn) ?? waiting.set(block.turn, []).get(block.turn))?.push(block);
  }
  // Turns share the heap with blocks, as negative numbers.
  for (const [turn, own] of waiting) heap.push(-bundle(selection, turn, own).rate, ~turn.index);

  const isNext = (item: number, rateNow: number, cost: number): boolean => {
    if (cost > 0 && cost > room()) return false;
    if (-rateNow <= heap.lowestKey) return rateNow >= floor;
    heap.push(-rateNow, item);
    return false;
  };

  while (-heap.lowestKey >= floor) {
    const item = heap.pop();
    if (item < 0) {
      const turn = turns[~item];
      const own = waiting.get(turn);
      const found = own && bundle(selection, turn, own);
      if (!found || !isNext(item, found.rate, Math.max(1, found.cost))) continue;
      selection.openTurn(turn);
      if (found.best) selection.keep(found.best, reason);
      release(turn);
      release(turn.head);
    } else if (!selection.kept[item]) {
      const cost = selection.costOf(blocks[item]);
      if (cost > 0 && cost > room()) continue;
      if (!isNext(item, rate(selection, blocks[item], cost), cost)) continue;
      selection.keep(blocks[item], reason);
      // Its neighbours no longer need a mark of their own, so their rates rise.
      for (const next of [item - 1, item + 1]) {
        if (isCandidate[next] && !selection.kept[next] && selection.open[blocks[next].turn.index]) offer(blocks[next]);
      }
    }
  }
}
