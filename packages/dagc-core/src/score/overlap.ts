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
export function measureOverlap(
  { facts, blocks, round, newestUserTurn }: Ledger,
  related: Relatedness,
  first: number,
): Float32Array {
  const { stats, mentionFact, mentionShape } = facts;
  const typedRound = newestUserTurn?.round ?? 1;
  const sums = new Float32Array((blocks.length - first) * SUMS);

  const addLine = (row: number, block: Block, at: number): void => {
    const lastUse = stats[row + Stat.lastUse];
    const lastOutput = stats[row + Stat.lastOutput];
    sums[at + Sum.lines]++;
    if (lastUse > 0 && lastOutput > 0) sums[at + Sum.quotedLines] += fading(round - lastUse);
    if (stats[row + Stat.lastRound] > block.turn.round) sums[at + Sum.repeatedLines]++;
    if (stats[row + Stat.lastRound] === round) sums[at + Sum.newestLines]++;
  };

  const addWord = (fact: number, block: Block, at: number): void => {
    const row = fact * STATS;
    const isValue = facts.isValue(fact);
    const rarity = (isValue ? 2 : 1) / Math.sqrt(stats[row + Stat.blocks]);
    const lastUse = stats[row + Stat.lastUse];
    const lastCall = stats[row + Stat.lastCall];
    const lastTyped = stats[row + Stat.lastTyped];
    // What the model wrote in a round is no news about that round's own words.
    const since = block.source === "output" ? block.turn.round - 1 : block.turn.round;
    sums[at + Sum.rarity] += rarity;
    if (lastUse === round) sums[at + Sum.newestUse] += rarity;
    if (stats[row + Stat.lastOutput] === round) sums[at + Sum.newestOutput] += rarity;
    if (lastUse > since) sums[at + Sum.recentUse] += rarity * fading(round - lastUse);
    if (lastCall > since) sums[at + Sum.recentCall] += rarity * fading(round - lastCall);
    if (lastTyped > 0) sums[at + Sum.recentTyped] += rarity * fading(typedRound - lastTyped);
    if (stats[row + Stat.inTask]) sums[at + Sum.task] += rarity;
    sums[at + Sum.relatedToModel] += rarity * related.toModel[fact];
    sums[at + Sum.relatedToUser] += rarity * related.toUser[fact];
    if (!isValue) return;
    sums[at + Sum.values]++;
    if (stats[row + Stat.firstBlock] === block.index) sums[at + Sum.newValues]++;
    if (lastUse > block.turn.round) sums[at + Sum.usedValues]++;
    if (stats[row + Stat.shape] & Shape.called) sums[at + Sum.calledValues]++;
  };

  for (let index = first; index < blocks.length; index++) {
    const block = blocks[index];
    const at = (index - first) * SUMS;
    for (let mention = block.firstMention; mention < block.endMention; mention++) {
      const shape = mentionShape[mention];
      if (shape & Shape.lineNumber) sums[at + Sum.lineNumbers] = 1;
      if (shape & Shape.line) addLine(mentionFact[mention] * STATS, block, at);
      else addWord(mentionFact[mention], block, at);
    }
  }
  return sums;
}
