export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const figure = (value: number, digits = 3): string =>
  value.toLocaleString("en-US", { maximumSignificantDigits: digits });

export const times = (ratio: number): string => `${figure(ratio, ratio < 10 ? 2 : 3)}x`;
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function duration(ms: number): string {
  if (ms < 0.1) return `${figure(ms * 1_000, 2)} µs`;
  return ms < 1_000 ? `${figure(ms, ms < 10 ? 2 : 3)} ms` : `${figure(ms / 1_000)} s`;
}

/** `speed` is the other's time over ours. */
export function comparison(speed: number): string {
  const factor = times(Math.max(speed, 1 / speed));
  return factor === "1x" ? "as fast" : `${factor} ${speed > 1 ? "faster" : "slower"}`;
}
