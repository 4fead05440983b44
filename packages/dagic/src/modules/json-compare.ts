import { DagcError } from "@dagc/types";
import { excerpt } from "../excerpt.js";
import type { CallContext } from "../host/module.js";
import type { Json } from "../host/types.js";
import { ITEM_SIZE } from "../limits.js";
import { asList, isList, mismatch, toText } from "./json-values.js";
import { isDecimal } from "./python-float.js";

/** Programs have only string literals, and APIs send amounts as strings, so "9.50" counts as a number. */
export function asNumber(value: Json | undefined): number | undefined {
  if (typeof value === "number") return value;
  return typeof value === "string" && isDecimal(value) ? Number(value) : undefined;
}

type SortKey = number | bigint | string | undefined;

/** Ids such as snowflakes have more digits than a float tells apart. */
const LONG_INTEGER = /^-?\d{16,40}$/;

const kindOf = (key: SortKey): string => (typeof key === "bigint" ? "number" : typeof key);

/** What a value is ordered by: its number if it has one, or else its text. Other values have no order. */
export function sortKey(value: Json | undefined, { spend }: CallContext): SortKey {
  if (typeof value !== "string") return asNumber(value);
  spend(value.length);
  return LONG_INTEGER.test(value) ? BigInt(value) : (asNumber(value) ?? value);
}

const KIND_ORDER = ["number", "string", "undefined"];

/** Numbers come first and values with no order last, in either direction. */
export function compareKeys(a: SortKey, b: SortKey, direction: 1 | -1): number {
  if (a === b) return 0;
  if (a !== undefined && b !== undefined && kindOf(a) === kindOf(b)) return a < b ? -direction : direction;
  return KIND_ORDER.indexOf(kindOf(a)) - KIND_ORDER.indexOf(kindOf(b));
}

const ORDERINGS = new Map<string, (a: NonNullable<SortKey>, b: NonNullable<SortKey>) => boolean>([
  ["<", (a, b) => a < b],
  ["<=", (a, b) => a <= b],
  [">", (a, b) => a > b],
  [">=", (a, b) => a >= b],
]);

export const OPERATORS = ["==", "!=", ...ORDERINGS.keys(), "contains", "in"].join(" ");

export function createTest(operator: string, wanted: Json, context: CallContext): (value: Json) => boolean {
  if (operator === "==") return isOneOf([wanted], context);
  if (operator === "in") return isOneOf(asList(wanted), context);
  if (operator === "!=") {
    const equals = isOneOf([wanted], context);
    return (value) => !equals(value);
  }
  if (operator === "contains") {
    const equals = isOneOf([wanted], context);
    const part = toText(wanted, context);
    return (value) =>
      isList(value) ? value.some(equals) : typeof value === "string" && toText(value, context).includes(part);
  }
  const holds = ORDERINGS.get(operator);
  if (!holds)
    throw new DagcError("INVALID_INPUT", `There is no operator "${excerpt(operator)}". Use one of: ${OPERATORS}`);
  const bound = sortKey(wanted, context);
  if (bound === undefined) throw mismatch("a number or a string to compare with", wanted);
  return (value) => {
    if (value === null) return false;
    const key = sortKey(value, context);
    // Leaving out a price such as "1,200" from both `>` and `<=` would give a wrong answer that looks right.
    if (key === undefined || kindOf(key) !== kindOf(bound)) throw mismatch(`a ${kindOf(bound)} to compare`, value);
    return holds(key, bound);
  };
}

/** Two strings are equal only if they are the same, since "007" and "7" are different ids. */
function isOneOf(wanted: readonly Json[], context: CallContext): (value: Json) => boolean {
  context.spend(wanted.length * ITEM_SIZE);
  const texts = new Set(wanted.map((value) => toText(value, context)));
  const numbers = new Set(wanted.map(asNumber));
  const floats = new Set(wanted.filter((value) => typeof value === "number"));
  return (value) => {
    context.spend(ITEM_SIZE);
    if (typeof value === "number") return numbers.has(value);
    return texts.has(toText(value, context)) || (floats.size > 0 && floats.has(asNumber(value) ?? Number.NaN));
  };
}
