import { mean, variance } from "./summary.js";

/** The difference of two means in pooled standard deviations, or `null` where there is no spread to measure it by. */
export function cohensD(first: readonly number[], second: readonly number[]): number | null {
  const squares = (first.length - 1) * variance(first) + (second.length - 1) * variance(second);
  const spread = Math.sqrt(squares / (first.length + second.length - 2));
  return spread > 0 ? (mean(first) - mean(second)) / spread : null;
}
