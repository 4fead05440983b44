import { DagcError } from "@dagc/types";

/** An object of a payload, of which nothing is known yet. */
export type Native = Readonly<Record<string, unknown>>;

const NO_FIELDS: Native = {};
const NO_ITEMS: readonly unknown[] = [];

export const isRecord = (value: unknown): value is Native =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Native => (isRecord(value) ? value : NO_FIELDS);
export const itemsOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : NO_ITEMS);
export const stringOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
export const numberOf = (value: unknown): number | undefined => (typeof value === "number" ? value : undefined);

/** Empty when it has no `type`. */
export const typeOf = (value: unknown): string => stringOf(fieldsOf(value).type) ?? "";

export const omit = (native: Native, keys: readonly string[]): Native =>
  Object.fromEntries(Object.entries(native).filter(([key]) => !keys.includes(key)));

const LONGEST_QUOTE = 40;

/** A value in a few words, for an error message. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_QUOTE));
  if (value === undefined) return "missing";
  if (Array.isArray(value)) return "a list";
  return isRecord(value) ? "an object" : String(value).slice(0, LONGEST_QUOTE);
}

export const malformed = (field: string, expected: string, found: unknown): DagcError =>
  new DagcError("INVALID_INPUT", `${field} must be ${expected}, but is ${describe(found)}`);

export function expectRecord(value: unknown, field: string): Native {
  if (isRecord(value)) return value;
  throw malformed(field, "an object", value);
}

export function expectString(value: unknown, field: string): string {
  if (typeof value === "string") return value;
  throw malformed(field, "a string", value);
}

export function expectList(value: unknown, field: string): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw malformed(field, "a list", value);
}
