import type { Ledger } from "../link/ledger.js";
import type { Block, Claim, Entry, Turn } from "../link/model.js";
import { newestEntries } from "../score/given.js";
import { T } from "../tune.js";
import { fill } from "./fill.js";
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

export const DECISION_WEIGHTS = { action: 2, judgment: 1.5, confirmation: 1 } as const;

/** When the newest turn is too large, all that came before it gets this share of the room. */
const SHARE_BESIDE_OVERSIZED = 1 / 3;
/** The newest turn is re-encoded only when that frees more than this share of the room. */
const SHARE_FOR_EXACTNESS = 0.1;

const blocksOf = (entries: readonly Entry[]): Block[] =>
  entries.flatMap(({ passages }) => passages.flatMap(({ blocks }) => blocks));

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
  const { goal, ceiling, squeezed } = limits;
  const { keepLast, strictNoLoss } = ledger.settings;
  const blocks = ledger.blocks.filter(({ turn }) => turn.index >= firstTurn && !turn.forgotten);
  const newest = newestEntries(ledger, 1);

  const newestFits = keepNewest(selection, newest, limits);
  const room = newestFits ? ceiling : selection.used + SHARE_BESIDE_OVERSIZED * (ceiling - selection.used);
  const recent = new Set(newestEntries(ledger, keepLast));
  const isOld = ({ passage }: Block): boolean => newestFits || passage.entry.index < newest[0].index;
  const wanted = blocks.filter(
    (block) => block.preserved || block.pinned || (recent.has(block.passage.entry) && isOld(block)),
  );
  fill(selection, wanted, "preserved", () => room - selection.used);
  const decided = blocks.filter(
    ({ standing, turn }) => standing === "decision" && (turn.kind === "user" || selection.open[turn.index]),
  );
  fill(selection, decided, "decision", () => (squeezed ? Math.min(goal, room) : room) - selection.used);
  if (!squeezed) openProtected(selection, firstTurn, room);
  let required = selection.total;

  const typed = blocks.filter(({ standing }) => standing === "typed" && T.typed);
  // Under `maxTokens` the user's words outrank the listings of removed decisions, unless losing one is an error.
  const outranks = squeezed && !strictNoLoss;
  fill(
    selection,
    typed,
    "typed by the user",
    () => Math.min(goal, room) - (outranks ? selection.used : selection.total),
  );
  evict(selection, Math.min(room - selection.used, limits.listing ?? room));
  required = Math.min(required, selection.total);

  if (newestFits) {
    if (squeezed) openProtected(selection, firstTurn, selection.total + T.shells * (goal - selection.total));
    const keepLikely = (floor?: number): void =>
      fill(selection, blocks, "likely to be needed", () => goal - selection.total, floor);
    if (limits.floor !== undefined) keepLikely(limits.floor);
    else {
      keepLikely(squeezed ? T.hot : T.hot2);
      keepRecord(selection, firstTurn, goal);
      keepLikely();
      restoreOriginals(selection, goal);
    }
  } else {
    keepEnds(selection, newest, goal);
    fill(selection, blocksOf(newest), "likely to be needed", () => goal - selection.total);
  }
  return required;
}

function keepNewest(selection: Selection, newest: readonly Entry[], { goal, ceiling }: Limits): boolean {
  const passages = newest.flatMap((entry) => entry.passages);
  const missing = passages.reduce((sum, passage) => sum + selection.costOfWhole(passage), 0);
  if (selection.used + missing > ceiling) return false;
  for (const block of blocksOf(newest)) selection.keep(block, "newest turn");
  for (const passage of passages) {
    const extra = passage.originalTokens - passage.tokens;
    const isCheap = extra <= SHARE_FOR_EXACTNESS * (goal - selection.used);
    if (isCheap || (passage.exactWhileFresh && selection.used + extra <= ceiling)) selection.sendExact(passage);
  }
  return true;
}

/** An oversized text is understood best from its start and its end, where commands put their verdicts. */
function keepEnds(selection: Selection, newest: readonly Entry[], goal: number): void {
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
}

/** Room that is left over undoes re-encodings, newest first. */
function restoreOriginals(selection: Selection, goal: number): void {
  for (const passage of selection.ledger.passages.toReversed()) {
    const fits = selection.total + passage.originalTokens - passage.tokens <= goal;
    if (fits && selection.isWhole(passage)) selection.sendExact(passage);
  }
}

function isProtected({ settings }: Ledger, turn: Turn): boolean {
  if (turn.kind !== "round" || turn.forgotten) return false;
  if (turn.decisions.some(({ ruledOut }) => ruledOut)) return true;
  if (turn.acts && settings.protectToolCalls) return !turn.bulky;
  return settings.protectJudgments && !turn.bulky && turn.decisions.some(({ kind }) => kind === "judgment");
}

function openProtected(selection: Selection, firstTurn: number, limit: number): void {
  for (const turn of selection.ledger.turns.slice(firstTurn).reverse()) {
    if (selection.open[turn.index] || !isProtected(selection.ledger, turn)) continue;
    if (selection.total + selection.opening(turn).cost <= limit) selection.openTurn(turn);
  }
}

/** Gives up the listings that do not fit in `room`: those of the lightest and oldest decisions first. */
function evict(selection: Selection, room: number): void {
  const { round, decisions } = selection.ledger;
  if (room <= 0) for (const claim of decisions.claims) selection.waive(claim);
  if (selection.owed <= Math.max(0, room)) return;
  const value = ({ decisions: resting, tokens }: Claim): number =>
    resting.reduce((sum, { kind, block }) => sum + DECISION_WEIGHTS[kind] / (1 + round - block.turn.round), 0) /
    (tokens + 1);
  const ranked = decisions.claims
    .filter((claim) => selection.owes(claim) && claim.tokens > 0)
    .map((claim) => ({ claim, value: value(claim) }));
  for (const { claim } of ranked.sort((a, b) => a.value - b.value)) {
    if (selection.owed <= room) break;
    selection.waive(claim);
    if (claim.target) selection.waive(claim.target);
  }
}
