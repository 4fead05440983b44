import { STATS, Stat } from "../link/facts.js";
import type { Ledger } from "../link/ledger.js";
import { STEMS_PER_WORD } from "../link/stems.js";

export const fading = (age: number): number => 2 / (2 + age);

/** For each fact, how far its stems are those of what the model, and of what the user, said lately. */
export interface Relatedness {
  toModel: Float32Array;
  toUser: Float32Array;
}

export function measureRelatedness({ facts, round, newestUserTurn }: Ledger): Relatedness {
  const { stats, stemWords, stemSaid, stemTyped } = facts;
  const typedRound = newestUserTurn?.round ?? 1;
  const toModel = new Float32Array(facts.count);
  const toUser = new Float32Array(facts.count);
  for (let fact = 0; fact < facts.count; fact++) {
    const first = fact * STATS + Stat.stems;
    for (let at = first; at < first + STEMS_PER_WORD && stats[at] > 0; at++) {
      const stem = stats[at];
      const rarity = 2 / Math.sqrt(3 + stemWords[stem]);
      if (stemSaid[stem] > 0) toModel[fact] += rarity * fading(round - stemSaid[stem]) ** 2;
      if (stemTyped[stem] > 0) toUser[fact] += rarity * fading(typedRound - stemTyped[stem]) ** 2;
    }
  }
  return { toModel, toUser };
}
