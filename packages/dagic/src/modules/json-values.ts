import { DagcError } from "@dagc/types";
import { excerpt, listSome } from "../excerpt.js";
import type { CallContext } from "../host/module.js";
import type { Json } from "../host/types.js";
import { ITEM_SIZE } from "../limits.js";

export type JsonObject = { readonly [key: string]: Json };

export function isList(value: Json | undefined): value is readonly Json[] {
  return Array.isArray(value);
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !isList(value);
}

/** Enough keys for a model to find the one that it meant. */
const KEYS_SHOWN = 30;

/** Says what a value is, so that a failure teaches the model the data's shape without showing it the data. */
export function shapeOf(value: Json): string {
  if (isList(value)) return `an array of ${value.length}`;
  if (isObject(value)) return `an object with the keys [${listSome(Object.keys(value), KEYS_SHOWN)}]`;
  return typeof value === "string" ? `the string ${JSON.stringify(excerpt(value))}` : String(value);
}

export function mismatch(expected: string, value: Json): DagcError {
  return new DagcError("INVALID_INPUT", `Expected ${expected}, but got ${shapeOf(value)}.`);
}

export function asList(value: Json): readonly Json[] {
  if (!isList(value)) throw mismatch("an array", value);
  return value;
}

/**
 * Spends a value's size as if it were written out: its parts may be shared, so it can be far larger than its memory.
 * Refuses the floats that JSON would silently turn into null.
 */
export function weigh<T extends Json>(value: T, spend: CallContext["spend"]): T {
  const pending: Json[] = [value];
  while (pending.length > 0) {
    const next = pending.pop();
    if (typeof next === "string") {
      spend(next.length);
    } else if (isList(next)) {
      spend(next.length * ITEM_SIZE);
      for (const item of next) pending.push(item);
    } else if (isObject(next)) {
      for (const key of Object.keys(next)) {
        spend(key.length + ITEM_SIZE);
        pending.push(next[key]);
      }
    } else if (typeof next === "number" && !Number.isFinite(next)) {
      throw mismatch("a number that JSON can hold", next);
    }
  }
  return value;
}

/** A string or a float as it is, and anything else as JSON. */
export function toText(value: Json, { spend }: Pick<CallContext, "spend">): string {
  if (typeof value === "number") return String(value);
  weigh(value, spend);
  return typeof value === "string" ? value : JSON.stringify(value);
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** An integer too long for a float is an id, and rounding it would name another record, so it becomes a string. */
export function parseJson(text: string): Json {
  const value: Json = JSON.parse(text);
  if (!/\d{16}/.test(text)) return value;
  const isUnsafe = (token: string): boolean => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  return JSON.parse(text.replace(STRING_OR_NUMBER, (token) => (isUnsafe(token) ? `"${token}"` : token)));
}
