import type { Interval } from "../stats/bootstrap.js";

type Figure = number | null | undefined;

const NONE = "–";

const shown =
  (write: (value: number) => string) =>
  (value: Figure): string =>
    value === null || value === undefined ? NONE : write(value);

export const whole = shown((value) => value.toLocaleString("en-US"));
export const percent = shown((value) => `${(100 * value).toFixed(1)}%`);
export const points = shown((value) => `${value > 0 ? "+" : ""}${(100 * value).toFixed(1)}`);
export const times = shown((value) => `${value.toFixed(2)}x`);
export const twoPlaces = shown((value) => value.toFixed(2));
/** Four places, since published DRR figures differ in the third. */
export const score = shown((value) => value.toFixed(4));
export const pValue = shown((value) => (value < 0.001 ? "<0.001" : value.toFixed(3)));
export const money = shown((value) => `$${value.toFixed(Math.abs(value) < 1 ? 4 : 2)}`);

export const withInterval = (
  write: (value: Figure) => string,
  value: Figure,
  interval: Interval | null | undefined,
): string =>
  interval ? `${write(value)} (${interval.map((end) => write(end).replace("%", "")).join(" to ")})` : write(value);

export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
