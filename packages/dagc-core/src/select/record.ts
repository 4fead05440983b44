import type { Block, Turn } from "../link/model.js";
import type { Selection } from "./selection.js";

/** A result this short is a verdict or a new id, and costs little more than its mark. */
const OUTCOME_TOKENS = 32;

/**
 * Keeps what explains the decisions from `firstTurn` on, newest first, while `goal` has room: the model's stated
 * choices and reasons, all that a removed round did, one line of evidence for each value, and how each call came out.
 */
export function keepRecord(selection: Selection, firstTurn: number, goal: number): void {
  const { turns, passages, decisions, settings } = selection.ledger;
  const costOf = (block: Block): number => selection.opening(block.turn).cost + selection.costOf(block);
  const isUnsettled = (turn: Turn): boolean => turn.index >= firstTurn && !turn.forgotten;

  for (const turn of turns.filter(isUnsettled).reverse()) {
    // A mark may end up in another agent's message, so a named speaker's words are never quoted in one.
    if (selection.open[turn.index] || turn.entries[0].message.name !== undefined) {
      for (const block of turn.statements) {
        if (!selection.kept[block.index] && selection.total + costOf(block) <= goal) selection.keep(block, "decision");
      }
    } else if (selection.total + selection.costOfRecord(turn) <= goal) selection.record(turn);
  }

  for (const { evidence } of settings.useCausalSkeleton ? decisions.claims.toReversed() : []) {
    if (evidence.some(({ index }) => selection.kept[index])) continue;
    const priced = evidence.filter(({ turn }) => isUnsettled(turn)).map((block) => ({ block, cost: costOf(block) }));
    const [cheapest] = priced.sort((a, b) => a.cost - b.cost);
    if (cheapest && selection.total + cheapest.cost <= goal) selection.keep(cheapest.block, "evidence");
  }

  for (const passage of passages.toReversed()) {
    const { turn, source } = passage.entry;
    const isOutcome =
      source === "output" && passage.tokens <= OUTCOME_TOKENS && selection.open[turn.index] && isUnsettled(turn);
    if (!isOutcome || selection.total + selection.costOfWhole(passage) > goal) continue;
    for (const block of passage.blocks) if (block.kind !== "gap") selection.keep(block, "outcome of a call");
  }
}
