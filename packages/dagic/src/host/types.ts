import { DagcError } from "@dagc/types";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** A base type inside `depth` levels of array. `T` is the value that host functions see. */
export interface Type<T = unknown> {
  readonly base: symbol;
  readonly depth: number;
  /** Never set. It only carries `T`. */
  readonly value?: T;
}

export type ValueOf<T> = T extends Type<infer Value> ? Value : never;

function define<T>(name: string): Type<T> {
  return { base: Symbol(name), depth: 0 };
}

/** Its value is unknown because whatever a terminal gives back is ignored. */
const none: Type = define("none");

function array<T>(item: Type<T>): Type<T[]> {
  if (item === none) throw new DagcError("INVALID_OPTION", "An array cannot hold types.none.");
  return { base: item.base, depth: item.depth + 1 };
}

export const types = {
  string: define<string>("string"),
  float: define<number>("float"),
  /** What a terminal returns. */
  none,
  /** One JSON value of any shape. */
  json: define<Json>("json"),
  /** As a parameter, accepts whatever JSON can hold: a string, a float, json, or an array of one of them. */
  any: define<Json>("any"),
  array,
  /** A new type, distinct from every other. Programs can only pass its values from one function to another. */
  define,
} as const;

/** The type of `[]`, which fits every array parameter. */
export const EMPTY_ARRAY: Type = array(define(""));

const JSON_BASES = new Set([types.string, types.float, types.json, types.any, EMPTY_ARRAY].map(({ base }) => base));

export function isSameType(a: Type, b: Type): boolean {
  return a.base === b.base && a.depth === b.depth;
}

export function accepts(expected: Type, actual: Type): boolean {
  if (isSameType(expected, actual)) return true;
  if (actual.base === EMPTY_ARRAY.base && actual.depth <= expected.depth) return true;
  return expected.base === types.any.base && actual.depth >= expected.depth && JSON_BASES.has(actual.base);
}

export function typeName({ base, depth }: Type): string {
  return `${base.description}${"[]".repeat(depth)}`;
}
