import { DagcError } from "@dagc/types";
import { normalTail } from "./normal-tail.js";
import { sum } from "./summary.js";

// Where SciPy changes from the exact distribution to the normal one, so that results can be checked against it.
const MOST_EXACT = 50;
const MOST_EXACT_WITH_TIES = 13;

/** Ranks from 1, in which equal values share their mean rank. */
function ranksOf(sorted: readonly number[]): number[] {
  const ranks: number[] = [];
  for (let end = 1; end <= sorted.length; end++) {
    if (sorted[end] === sorted[end - 1]) continue;
    const shared = (ranks.length + 1 + end) / 2;
    while (ranks.length < end) ranks.push(shared);
  }
  return ranks;
}

/** The chance that random signs give a rank sum of at most `statistic`. Doubling makes shared ranks whole. */
function exactTail(ranks: readonly number[], statistic: number): number {
  let chances: number[] = Array.from({ length: 2 * statistic + 1 }, (_, total) => Number(total === 0));
  for (const rank of ranks) chances = chances.map((chance, total, all) => (chance + (all[total - 2 * rank] ?? 0)) / 2);
  return sum(chances);
}

/**
 * The two-sided Wilcoxon signed-rank test on paired samples. Pairs that are equal are left out.
 * @example wilcoxon([5, 7, 9], [4, 5, 6]) // { statistic: 0, p: 0.25 }
 */
export function wilcoxon(first: readonly number[], second: readonly number[]): { statistic: number; p: number } {
  if (first.length !== second.length || ![...first, ...second].every(Number.isFinite)) {
    throw new DagcError("INVALID_INPUT", "wilcoxon takes two lists of finite numbers, of the same length");
  }
  const differences = first
    .map((value, at) => value - second[at])
    .filter((difference) => difference !== 0)
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  if (differences.length === 0) return { statistic: 0, p: 1 };

  const ranks = ranksOf(differences.map(Math.abs));
  const positive = sum(ranks.filter((_, at) => differences[at] > 0));
  const statistic = Math.min(positive, sum(ranks) - positive);
  const tied = new Set(ranks).size < first.length;
  const tail =
    first.length <= (tied ? MOST_EXACT_WITH_TIES : MOST_EXACT)
      ? exactTail(ranks, statistic)
      : normalTail((sum(ranks) - 2 * statistic) / Math.sqrt(sum(ranks.map((rank) => rank * rank))));
  return { statistic, p: Math.min(1, 2 * tail) };
}

/** Corrects a p-value for being one of several `comparisons`. */
export const bonferroni = (p: number, comparisons: number): number => Math.min(1, p * comparisons);
