import { sum } from "../sources.js";

/** Lower than the usual 0.85, so that rank stays near where it starts and does not pool in leaf utilities. */
const DAMPING = 0.5;
/** At that damping, the error is then below one in a million. */
const ROUNDS = 20;

/** Personalised PageRank: a walk along `links` that keeps starting again, at each node in proportion to `starts`. */
export function pageRank(links: readonly ReadonlyMap<number, number>[], starts: readonly number[]): Float64Array {
  const edges = links.map((targets) => {
    const weights = [...targets.values()];
    // A node with only faint links passes on only part of its rank.
    const total = Math.max(1, sum(weights));
    return { targets: [...targets.keys()], shares: weights.map((weight) => (DAMPING * weight) / total) };
  });
  let rank = Float64Array.from(starts);
  for (let round = 0; round < ROUNDS; round++) {
    const next = new Float64Array(starts);
    for (let from = 0; from < edges.length; from++) {
      const { targets, shares } = edges[from];
      for (let at = 0; at < targets.length; at++) next[targets[at]] += rank[from] * shares[at];
    }
    rank = next;
  }
  return rank;
}
