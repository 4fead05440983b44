import { DagcError } from "@dagc/types";
import { excerpt } from "../excerpt.js";
import { roundedPower } from "./rounded-power.js";

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const NOT_FINITE = /^([+-]?)(?:(nan)|inf|infinity)$/i;

export function isDecimal(text: string): boolean {
  return DECIMAL.test(text);
}

/** Reads what Python's `float` reads. Unlike `Number`, that refuses "" and "0x10", and takes "1_000" and "inf". */
export function parseNumber(text: string): number {
  if (isDecimal(text)) return Number(text);
  const plain = text
    .trim()
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
    .replace(/(?<=\d)_(?=\d)/g, "");
  if (isDecimal(plain)) return Number(plain);
  const word = NOT_FINITE.exec(plain);
  if (!word) throw new DagcError("INVALID_INPUT", `${JSON.stringify(excerpt(text))} is not a number.`);
  return word[2] ? Number.NaN : Number(`${word[1]}Infinity`);
}

/** Unicode keeps each script's digits in a run of ten, from zero. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let first = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((point - first) % 10);
}

function undefinedResult(message: string): DagcError {
  return new DagcError("ARITHMETIC", message);
}

export function divide(a: number, b: number): number {
  if (b === 0) throw undefinedResult("Division by zero.");
  return a / b;
}

/** The remainder takes the divisor's sign, even when it is zero. */
export function modulus(a: number, b: number): number {
  if (b === 0) throw undefinedResult("Division by zero.");
  const remainder = a % b;
  if (remainder === 0) return b < 0 ? -0 : 0;
  return remainder < 0 === b < 0 ? remainder : remainder + b;
}

/** Works from the exact remainder, because flooring the rounded quotient gives 10 for 1 and 0.1, not 9. */
export function floorDivide(a: number, b: number): number {
  const remainder = a % b;
  const truncated = divide(a - remainder, b);
  const floored = remainder !== 0 && remainder < 0 !== b < 0 ? truncated - 1 : truncated;
  if (floored === 0) return 0 * (a / b);
  const whole = Math.floor(floored);
  return floored - whole > 0.5 ? whole + 1 : whole;
}

export function power(a: number, b: number): number {
  if (a === 1 || (a === -1 && Math.abs(b) === Number.POSITIVE_INFINITY)) return 1;
  if (a === 0 && b < 0 && Number.isFinite(b)) throw undefinedResult("Zero has no negative power.");
  const result = a ** b;
  if (!Number.isFinite(a) || !Number.isFinite(b)) return result;
  if (Number.isNaN(result)) throw undefinedResult("A negative number has no real fractional power.");
  if (!Number.isFinite(result)) throw undefinedResult("The power is too large for a float.");
  return roundedPower(a, b, result);
}
