import type { Block, Turn } from "../link/model.js";
import { newestEntries } from "../score/given.js";
import { evict } from "./evict.js";
import { fill } from "./fill.js";
import { keepNewest, keepOversized } from "./newest.js";
import { openTurns, protectedTurns } from "./protected-turns.js";
import { keepRecord } from "./record.js";
import type { Selection } from "./selection.js";

export interface Limits {
  /** The size to reach, if no decision and no protected turn stands in the way. */
  goal: number;
  /** The size that nothing may exceed. */
  ceiling: number;
  /** `maxTokens` sets the goal, so that any old turn may be removed for it. */
  squeezed: boolean;
  /** The least worth per token that is kept, even where the goal has room for more. */
  floor?: number;
  /** The most tokens that marks may spend on listing removed decisions. */
  listing?: number;
  historyOnServer?: boolean;
}

/** When the newest turn is too large, all that came before it gets this share of the room. */
const SHARE_BESIDE_OVERSIZED = 1 / 3;
/** Under `maxTokens`, all calls stay if they take no more than this share of the room. Else they compete with results. */
const SHARE_FOR_ALL_CALLS = 0.15;
/** Text with this worth per token comes before the record of past decisions. Under `maxTokens`, less is enough. */
const VERY_LIKELY = 1e-3;
const LIKELY = 1e-5;

/** Opens the turns that can never be removed, with all that can be cut from them cut. */
export function keepMinimum(selection: Selection, { historyOnServer }: Pick<Limits, "historyOnServer">): void {
  const { ledger } = selection;
  const newest = newestEntries(ledger, 1)[0]?.turn.index ?? 0;
  // Some models insist on the reasoning that began the current tool loop.
  const loopStart = ledger.turns[(ledger.newestUserTurn?.index ?? -1) + 1];
  for (const turn of ledger.turns) {
    const holdsReasoning = turn === loopStart && turn.entries[0].reasoning.size > 0;
    const stays = turn.pinned || turn.awaited > 0 || turn.index >= newest || holdsReasoning;
    if (stays || historyOnServer) selection.openTurn(turn, true);
  }
}

/** Adds to the minimum, in the order of the laws. Returns the size that was reached before anything optional. */
export function select(selection: Selection, limits: Limits, firstTurn = 0): number {
  const { ledger } = selection;
  const blocks = ledger.blocks.filter(({ turn }) => turn.index >= firstTurn && !turn.forgotten);
  const turns = protectedTurns(ledger, firstTurn);
  const newest = newestEntries(ledger, 1);

  if (keepNewest(selection, newest, limits)) {
    const required = keepProtected(selection, blocks, turns, limits);
    keepOptional(selection, blocks, turns, limits, firstTurn);
    return required;
  }
  const ceiling = selection.used + SHARE_BESIDE_OVERSIZED * (limits.ceiling - selection.used);
  const older = blocks.filter(
    (block) => block.passage.entry.index < newest[0].index || block.standing !== "free" || block.preserved,
  );
  const required = keepProtected(selection, older, turns, { ...limits, ceiling, goal: Math.min(limits.goal, ceiling) });
  keepOversized(selection, newest, limits.goal);
  return required;
}

/** What the caller asked for, then decisions, then the user's words. Only `ceiling` stops the first two. */
function keepProtected(selection: Selection, blocks: readonly Block[], turns: readonly Turn[], limits: Limits): number {
  const { goal, ceiling, squeezed, listing = ceiling } = limits;
  const { ledger } = selection;
  const { keepLast, strictNoLoss } = ledger.settings;
  const recent = new Set(newestEntries(ledger, keepLast));
  const wanted = blocks.filter(({ preserved, pinned, passage }) => preserved || pinned || recent.has(passage.entry));
  fill(selection, wanted, "preserved", () => ceiling - selection.used);

  const decided = blocks.filter(
    ({ standing, turn }) => standing === "decision" && (turn.kind === "user" || selection.open[turn.index]),
  );
  const costOf = (block: Block): number =>
    selection.kept[block.index] ? 0 : selection.opening(block.turn).cost + selection.costOf(block);
  // When they cannot all stay, going down to `goal` spares a session from evicting again at its next request.
  const overflows = squeezed && decided.reduce((sum, block) => sum + costOf(block), selection.used) > ceiling;
  fill(selection, decided, "decision", () => (overflows ? goal : ceiling) - selection.used);
  if (!squeezed) openTurns(selection, turns, ceiling);
  const required = selection.total;

  const typed = blocks.filter(({ standing }) => standing === "typed");
  // Under `maxTokens` the user's words outrank the listings of removed decisions, unless losing one is an error.
  const outranks = squeezed && !strictNoLoss;
  fill(selection, typed, "typed by the user", () => goal - (outranks ? selection.used : selection.total));
  evict(selection, Math.min(ceiling - selection.used, listing));
  return Math.min(required, selection.total);
}

/** Spends what is left of the goal on what is likely to be needed, and on the record of past decisions. */
function keepOptional(
  selection: Selection,
  blocks: readonly Block[],
  turns: readonly Turn[],
  limits: Limits,
  firstTurn: number,
): void {
  const { goal, squeezed, floor } = limits;
  const room = (): number => goal - selection.total;
  const keepLikely = (least?: number): void => fill(selection, blocks, "likely to be needed", room, least);
  const callTokens = (): number => turns.reduce((sum, turn) => sum + selection.opening(turn).cost, 0);
  if (squeezed && callTokens() <= SHARE_FOR_ALL_CALLS * room()) openTurns(selection, turns, goal);
  openLoneReplies(selection, firstTurn);
  keepLikely(floor ?? (squeezed ? LIKELY : VERY_LIKELY));
  if (floor !== undefined) return;
  openTurns(selection, turns, goal);
  keepRecord(selection, firstTurn, goal);
  keepLikely();
  restoreOriginals(selection, goal);
}

/** A reply that is cut whole costs less than the mark for a removed turn. */
function openLoneReplies(selection: Selection, firstTurn: number): void {
  for (const turn of selection.ledger.turns.slice(firstTurn)) {
    if (!turn.acts && !turn.forgotten && selection.opening(turn).cost < 0) selection.openTurn(turn);
  }
}

/** Room that is left over undoes re-encodings, newest first. */
function restoreOriginals(selection: Selection, goal: number): void {
  for (const passage of selection.ledger.passages.toReversed()) {
    const fits = selection.total + passage.originalTokens - passage.tokens <= goal;
    if (fits && selection.isWhole(passage)) selection.sendExact(passage);
  }
}
