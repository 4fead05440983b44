import { Random } from "../random.js";
import { quantile } from "./summary.js";

/** SciPy's default. With fewer, the ends of an interval move with the seed. */
const RESAMPLES = 9_999;
const CONFIDENCE = 0.95;

export type Interval = [low: number, high: number];

/**
 * A 95% percentile bootstrap interval for `statistic`, or `null` for fewer than two items.
 * @example confidenceInterval([0.9, 0.8, 1], (sample) => sample.reduce((a, b) => a + b) / sample.length)
 */
export function confidenceInterval<T>(
  items: readonly T[],
  statistic: (sample: readonly T[]) => number,
  { seed = 0 }: { seed?: number } = {},
): Interval | null {
  if (items.length < 2) return null;
  const random = new Random(seed, "bootstrap");
  const estimates = Array.from({ length: RESAMPLES }, () => statistic(items.map(() => random.pick(items))));
  estimates.sort((a, b) => a - b);
  return [quantile(estimates, (1 - CONFIDENCE) / 2), quantile(estimates, (1 + CONFIDENCE) / 2)];
}
