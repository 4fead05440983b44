// Parsers for the value of a flag.
import type { Prices } from "@dagc/rescue";
import { InvalidArgumentError } from "commander";

const numberThat =
  (test: (value: number) => boolean, expected: string) =>
  (text: string): number => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (test(value)) return value;
    throw new InvalidArgumentError(`It must be ${expected}.`);
  };

export const whole = (least: number, most = Number.POSITIVE_INFINITY) =>
  numberThat(
    (value) => Number.isSafeInteger(value) && value >= least && value <= most,
    `a whole number, ${least} ${Number.isFinite(most) ? `to ${most}` : "or more"}`,
  );
export const count = whole(1);
export const share = numberThat((value) => value >= 0 && value <= 1, "a share from 0 to 1, such as 0.7");
export const amount = numberThat((value) => Number.isFinite(value) && value >= 0, "a number, such as 3 or 1.25");

export function prices(text: string): Prices {
  const shares = text.split(",");
  if (shares.length !== 2) throw new InvalidArgumentError("It must be two numbers, such as 0.1,1.25.");
  return { cacheRead: amount(shares[0]), cacheWrite: amount(shares[1]) };
}

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export const listed = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(",").flatMap((name) => name.trim() || []),
];

export function patterns(source: string, earlier: RegExp[] = []): RegExp[] {
  try {
    return [...earlier, new RegExp(source)];
  } catch (error) {
    throw new InvalidArgumentError(`${(error as Error).message}.`);
  }
}
