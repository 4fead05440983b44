import type { Ledger } from "../link/ledger.js";
import type { Turn } from "../link/model.js";
import type { Selection } from "./selection.js";

function isProtected({ settings }: Ledger, turn: Turn): boolean {
  if (turn.kind !== "round" || turn.forgotten) return false;
  if (turn.decisions.some(({ ruledOut }) => ruledOut)) return true;
  if (turn.acts && settings.protectToolCalls) return !turn.bulky;
  // A proposal counts too, since the user's yes or no means nothing without it.
  const decides =
    turn.decisions.some(({ kind }) => kind === "judgment") ||
    turn.statements.some(({ standing }) => standing === "decision");
  return settings.protectJudgments && !turn.bulky && decides;
}

/** The rounds from `firstTurn` on that only `maxTokens` may remove, newest first. */
export const protectedTurns = (ledger: Ledger, firstTurn: number): Turn[] =>
  ledger.turns.filter((turn) => turn.index >= firstTurn && isProtected(ledger, turn)).reverse();

/** Opens each of `turns` that still fits in `limit`. */
export function openTurns(selection: Selection, turns: readonly Turn[], limit: number): void {
  for (const turn of turns) if (selection.total + selection.opening(turn).cost <= limit) selection.openTurn(turn);
}
