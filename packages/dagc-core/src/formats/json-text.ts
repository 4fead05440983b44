import { LIMITS, pastLimit } from "./limits.js";
import type { Native } from "./native.js";

/** A bigint, or a number that is kept as it was spelled, in the manner of lossless-json. */
const isExactNumber = (value: unknown): boolean =>
  typeof value === "bigint" || (value as Native | null | undefined)?.isLosslessNumber === true;

/** Also refuses deep nesting, and with it a cycle. */
function holdsExactNumber(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return typeof value === "bigint";
  if (depth > LIMITS.depth) throw pastLimit(LIMITS.depth, "levels of nesting");
  let found = isExactNumber(value);
  if (Array.isArray(value)) {
    for (const item of value) found = holdsExactNumber(item, depth + 1) || found;
  } else if (!ArrayBuffer.isView(value)) {
    for (const key in value) found = holdsExactNumber((value as Native)[key], depth + 1) || found;
  }
  return found;
}

/** `JSON.stringify` that writes bigints and lossless-json's numbers digit for digit. */
export function jsonText(value: unknown, indent?: string): string {
  if (!holdsExactNumber(value, 1)) return JSON.stringify(value, undefined, indent) ?? "";
  // `JSON.stringify` cannot write a raw token before Node 22, so each goes through as a tagged string.
  const tag = `number${Math.random().toString(36).slice(2)}:`;
  function tagged(this: Native, key: string, member: unknown): unknown {
    return isExactNumber(this[key]) ? `${tag}${this[key]}` : member;
  }
  return JSON.stringify(value, tagged, indent).replace(new RegExp(`"${tag}([^"]*)"`, "g"), "$1");
}

/** A string as it is, anything else as JSON. */
export const asText = (value: unknown): string => (typeof value === "string" ? value : jsonText(value));
