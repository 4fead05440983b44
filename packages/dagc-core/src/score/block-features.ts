import type { Ledger } from "../link/ledger.js";
import { type Block, type Entry, type LinkedDecision, type Passage, partOf } from "../link/model.js";
import { firstAction, logCount, MOMENT_FEATURES, momentFeatures } from "./moment.js";
import { measureOverlap, SUMS, Sum } from "./overlap.js";
import { fading, type Relatedness } from "./relatedness.js";

/** These sums are also spread to nearby blocks, and averaged over the passage. */
const SPREAD = [
  Sum.newestUse,
  Sum.newestOutput,
  Sum.recentUse,
  Sum.relatedToModel,
  Sum.relatedToUser,
  Sum.quotedLines,
  Sum.newestLines,
];
const SPREAD_DECAY = 0.75;
const FARTHEST = 6;

const MESSAGE_FEATURES = 16;
const PASSAGE_FEATURES = 3 + SPREAD.length;
const OWN_FEATURES = 28 + SPREAD.length;
/** These come first, and are the same for all blocks of a passage. */
export const SHARED_FEATURES = MOMENT_FEATURES + MESSAGE_FEATURES + PASSAGE_FEATURES;

/** Like a logarithm for small sums, and much cheaper. */
const damped = Math.sqrt;

/** Gives each of `count` blocks what its neighbours have of the sum that starts at `cell`. Returns their total. */
function spreadColumn(sums: Float32Array, cell: number, count: number, spread: Float32Array, column: number): number {
  let total = 0;
  for (let index = 0, fromBefore = 0; index < count; index++) {
    spread[index * SPREAD.length + column] = fromBefore;
    fromBefore = SPREAD_DECAY * (fromBefore + sums[cell + index * SUMS]);
    total += sums[cell + index * SUMS];
  }
  for (let index = count - 1, fromAfter = 0; index >= 0; index--) {
    spread[index * SPREAD.length + column] += fromAfter;
    fromAfter = SPREAD_DECAY * (fromAfter + sums[cell + index * SUMS]);
  }
  return total;
}

/**
 * Calls `visit` for each block of the turns from `firstTurn` on, instructions and the task apart. No feature names a
 * tool or a harness. The row is overwritten for the next block.
 */
export function forEachBlockRow(
  ledger: Ledger,
  related: Relatedness,
  firstTurn: number,
  visit: (block: Block, row: Float64Array) => void,
): void {
  const turns = ledger.turns.slice(firstTurn);
  const first = turns.find((turn) => turn.passages.length > 0)?.passages[0].blocks[0].index ?? ledger.blocks.length;
  const sums = measureOverlap(ledger, related, first);
  const sum = (block: Block, which: number): number => sums[(block.index - first) * SUMS + which];
  const newest = ledger.settings.useCausalSkeleton ? (ledger.newestRound?.decisions ?? []) : [];
  const distances =
    newest.length > 0 ? ledger.decisions.evidence.distancesFrom(newest, FARTHEST) : new Map<number, number>();
  const distanceOf = ({ index }: LinkedDecision): number => distances.get(index) ?? 2 * FARTHEST;
  const newestAction = firstAction(ledger.newestRound);
  const row = new Float64Array(SHARED_FEATURES + OWN_FEATURES);
  row.set(momentFeatures(ledger));
  const longest = ledger.passages.reduce((most, { blocks }) => Math.max(most, blocks.length), 0);
  const spread = new Float32Array(longest * SPREAD.length);

  function messageFeatures(
    { turn }: Entry,
    own: LinkedDecision | undefined,
    distance: number,
    tokensSince: number,
  ): number[] {
    const share = (which: number): number => (own ? sum(own.block, which) / (sum(own.block, Sum.rarity) + 0.1) : 0);
    const onTarget = ledger.decisions.restingOn(own?.target);
    const latest = onTarget.at(-1)?.block.turn;
    const isRevisited = latest !== undefined && latest !== turn;
    return [
      logCount(Math.min(ledger.round - turn.round, 200)),
      1 / (1 + ledger.round - turn.round),
      Math.log1p(Math.min(tokensSince, 200_000) / 100),
      Number(turn.index >= (ledger.newestUserTurn?.index ?? 0)),
      Number(turn.bulky),
      Number(own !== undefined && own.action === newestAction),
      share(Sum.newestUse),
      share(Sum.newestOutput),
      share(Sum.recentCall),
      share(Sum.relatedToModel),
      share(Sum.relatedToUser),
      fading(distance),
      isRevisited ? fading(ledger.round - latest.round) : 0,
      Number(isRevisited && latest.bulky),
      logCount(Math.min(onTarget.length, 20)),
      Number(own?.repeated ?? false),
    ];
  }

  function visitPassage(passage: Passage): void {
    const { blocks } = passage;
    const count = blocks.length;
    let at = MOMENT_FEATURES + MESSAGE_FEATURES;
    row[at++] = logCount(Math.min(Math.round(passage.tokens), 30_000));
    row[at++] = Number(passage.outline);
    row[at++] = Number(passage.exactWhileFresh || passage.entry.message.isError === true);
    for (let column = 0; column < SPREAD.length; column++) {
      const cell = (blocks[0].index - first) * SUMS + SPREAD[column];
      row[at++] = damped(spreadColumn(sums, cell, count, spread, column) / count);
    }

    const ownStart = at;
    for (let index = 0; index < count; index++) {
      const block = blocks[index];
      const base = (block.index - first) * SUMS;
      const values = sums[base + Sum.values] + 0.1;
      const lines = sums[base + Sum.lines] + 0.1;
      at = ownStart;
      row[at++] = Number(block.source === "call");
      row[at++] = Number(block.source === "assistant");
      row[at++] = Number(block.source === "user");
      row[at++] = Number(block.kind === "sentence");
      row[at++] = Number(block.standing === "decision");
      row[at++] = Number(ledger.settings.useCausalSkeleton && block.supports);
      row[at++] = logCount(Math.min(block.tokens, 1_000) | 0);
      row[at++] = index / count;
      row[at++] = 1 / (1 + index);
      row[at++] = 1 / (count - index);
      for (let which = 0; which <= Sum.rarity; which++) row[at++] = damped(sums[base + which]);
      row[at++] = logCount(sums[base + Sum.values]);
      row[at++] = sums[base + Sum.newValues] / values;
      row[at++] = sums[base + Sum.usedValues] / values;
      row[at++] = sums[base + Sum.calledValues] / values;
      row[at++] = sums[base + Sum.lineNumbers];
      row[at++] = logCount(sums[base + Sum.lines]);
      row[at++] = sums[base + Sum.quotedLines] / lines;
      row[at++] = sums[base + Sum.repeatedLines] / lines;
      row[at++] = sums[base + Sum.newestLines] / lines;
      for (let column = 0; column < SPREAD.length; column++) row[at++] = damped(spread[index * SPREAD.length + column]);
      visit(block, row);
    }
  }

  let tokensSince = 0;
  for (const turn of turns.reverse()) {
    const actions = turn.decisions.filter(({ block }) => block.source === "call");
    const actionsByCall = new Map(actions.map((action) => [partOf(action.block.passage), action]));
    const nearest = turn.decisions.reduce((least, decision) => Math.min(least, distanceOf(decision)), 2 * FARTHEST);
    for (const entry of turn.entries) {
      const { source, passages, tokens, call } = entry;
      // Of parallel calls, only a result's own says what it is about.
      const own = (call && actionsByCall.get(call)) ?? actions.at(0);
      row.set(messageFeatures(entry, own, own ? distanceOf(own) : nearest, tokensSince), MOMENT_FEATURES);
      if (source !== "instruction" && source !== "task") passages.forEach(visitPassage);
      tokensSince += tokens;
    }
  }
}
