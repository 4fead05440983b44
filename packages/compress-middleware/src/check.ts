import { DagcError } from "@dagc/types";

function refuse(code: string, name: string, expected: string, value: unknown): never {
  const found = typeof value === "number" || value == null ? String(value) : `of type ${typeof value}`;
  throw new DagcError(code, `${name} must be ${expected}, but is ${found}`);
}

export function checkShare(name: string, value: number): number {
  if (typeof value === "number" && value >= 0 && value <= 1) return value;
  return refuse("INVALID_OPTION", name, "a number from 0 to 1", value);
}

export function checkAtLeast(least: number, name: string, value: number, code = "INVALID_OPTION"): number {
  if (typeof value === "number" && value >= least) return value;
  return refuse(code, name, `a number of at least ${least}`, value);
}

export function checkText(name: string, value: unknown): string {
  return typeof value === "string" ? value : refuse("INVALID_INPUT", name, "a string", value);
}

export function checkList<Item>(name: string, value: readonly Item[]): readonly Item[] {
  return Array.isArray(value) ? value : refuse("INVALID_INPUT", name, "an array", value);
}
