import { STATS, Stat } from "../link/facts.js";
import type { Ledger } from "../link/ledger.js";
import type { Block } from "../link/model.js";
import { Shape } from "../link/scan.js";
import { fading, type Relatedness } from "./relatedness.js";

/** What is summed over a block's facts. The first eight weigh a word by its rarity. */
export const Sum = {
  newestUse: 0,
  newestOutput: 1,
  recentUse: 2,
  recentCall: 3,
  recentTyped: 4,
  task: 5,
  relatedToModel: 6,
  relatedToUser: 7,
  rarity: 8,
  values: 9,
  /** Values that no earlier block held, and values that the model has written since. */
  newValues: 10,
  usedValues: 11,
  calledValues: 12,
  lineNumbers: 13,
  lines: 14,
  /** Lines that both the model and a tool wrote, by how lately. */
  quotedLines: 15,
  repeatedLines: 16,
  newestLines: 17,
} as const;
export const SUMS = 18;

/** For each block from `first` on, `SUMS` measures of how much it shares with what happened lately. */
export function measureOverlap(ledger: Ledger, related: Relatedness, first: number): Float32Array {
  const sums = new Float32Array((ledger.blocks.length - first) * SUMS);
  for (let index = first; index < ledger.blocks.length; index++) {
    addBlock(ledger, related, ledger.blocks[index], sums, (index - first) * SUMS);
  }
  return sums;
}

function addBlock(
  { facts, round, newestUserTurn }: Ledger,
  related: Relatedness,
  block: Block,
  sums: Float32Array,
  at: number,
): void {
  const { stats, mentionFact, mentionShape } = facts;
  const typedRound = newestUserTurn?.round ?? 1;
  const ownRound = block.turn.round;
  // What the model wrote in a round is no news about that round's own words.
  const since = block.source === "output" ? ownRound - 1 : ownRound;

  for (let mention = block.firstMention; mention < block.endMention; mention++) {
    const fact = mentionFact[mention];
    const row = fact * STATS;
    const lastUse = stats[row + Stat.lastUse];
    const lastOutput = stats[row + Stat.lastOutput];
    if (mentionShape[mention] & Shape.lineNumber) sums[at + Sum.lineNumbers] = 1;
    if (mentionShape[mention] & Shape.line) {
      sums[at + Sum.lines]++;
      if (lastUse > 0 && lastOutput > 0) sums[at + Sum.quotedLines] += fading(round - lastUse);
      if (stats[row + Stat.lastRound] > ownRound) sums[at + Sum.repeatedLines]++;
      if (stats[row + Stat.lastRound] === round) sums[at + Sum.newestLines]++;
      continue;
    }

    const isValue = facts.isValue(fact);
    const rarity = (isValue ? 2 : 1) / Math.sqrt(stats[row + Stat.blocks]);
    const lastCall = stats[row + Stat.lastCall];
    const lastTyped = stats[row + Stat.lastTyped];
    sums[at + Sum.rarity] += rarity;
    if (lastUse === round) sums[at + Sum.newestUse] += rarity;
    if (lastOutput === round) sums[at + Sum.newestOutput] += rarity;
    if (lastUse > since) sums[at + Sum.recentUse] += rarity * fading(round - lastUse);
    if (lastCall > since) sums[at + Sum.recentCall] += rarity * fading(round - lastCall);
    if (lastTyped > 0) sums[at + Sum.recentTyped] += rarity * fading(typedRound - lastTyped);
    if (stats[row + Stat.inTask]) sums[at + Sum.task] += rarity;
    sums[at + Sum.relatedToModel] += rarity * related.toModel[fact];
    sums[at + Sum.relatedToUser] += rarity * related.toUser[fact];
    if (!isValue) continue;
    sums[at + Sum.values]++;
    if (stats[row + Stat.firstBlock] === block.index) sums[at + Sum.newValues]++;
    if (lastUse > ownRound) sums[at + Sum.usedValues]++;
    if (stats[row + Stat.shape] & Shape.called) sums[at + Sum.calledValues]++;
  }
}
