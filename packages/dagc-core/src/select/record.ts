import type { Block, Turn } from "../link/model.js";
import type { Selection } from "./selection.js";

/**
 * Keeps what explains the decisions from `firstTurn` on, newest first, while `goal` has room: the model's stated
 * choices and reasons, all that a removed round did, and one line of evidence for each value.
 */
export function keepRecord(selection: Selection, firstTurn: number, goal: number): void {
  const { turns, decisions, settings } = selection.ledger;
  const costOf = (block: Block): number => selection.opening(block.turn).cost + selection.costOf(block);
  const isUnsettled = (turn: Turn): boolean => turn.index >= firstTurn && !turn.forgotten;

  for (const turn of turns.filter(isUnsettled).reverse()) {
    if (selection.open[turn.index]) {
      for (const block of turn.statements) {
        if (!selection.kept[block.index] && selection.total + costOf(block) <= goal) selection.keep(block, "decision");
      }
    } else if (selection.total + selection.costOfRecord(turn) <= goal) selection.record(turn);
  }

  if (!settings.useCausalSkeleton) return;
  for (const { evidence } of decisions.claims.toReversed()) {
    if (evidence.some(({ index }) => selection.kept[index])) continue;
    const priced = evidence.filter(({ turn }) => isUnsettled(turn)).map((block) => ({ block, cost: costOf(block) }));
    const [cheapest] = priced.sort((a, b) => a.cost - b.cost);
    if (cheapest && selection.total + cheapest.cost <= goal) selection.keep(cheapest.block, "evidence");
  }
}
