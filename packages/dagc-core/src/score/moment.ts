import type { Ledger } from "../link/ledger.js";
import type { Turn } from "../link/model.js";

const LOGS = Float64Array.from({ length: 1024 }, (_, count) => Math.log1p(count));

/** `log(1 + count)` for a whole number: what most counts and ages become as features. */
export const logCount = (count: number): number => (count < LOGS.length ? LOGS[count] : Math.log1p(count));

export const firstAction = (turn: Turn | undefined): string | undefined =>
  turn?.decisions.find(({ kind }) => kind === "action")?.action;

/** The features that describe where the conversation stands, the same for every block and value. */
export function momentFeatures({ newestRound, newestUserTurn, round, turns }: Ledger): number[] {
  const [said, ...results] = newestRound?.entries ?? [];
  return [
    Number(turns.at(-1)?.kind === "user"),
    Number(newestRound?.bulky ?? false),
    logCount(Math.round(said?.tokens ?? 0)),
    logCount(Math.round(results.reduce((sum, { tokens }) => sum + tokens, 0))),
    logCount(Math.min(round, 100)),
    logCount(Math.min(round - (newestUserTurn?.round ?? 1), 50)),
  ];
}

export const MOMENT_FEATURES = 6;
