import { DagcError } from "@dagc/types";

/** Throws unless the option is left out or is a whole number of at least `least`. */
export function checkCount(name: string, value: number | undefined, least = 1): void {
  if (value === undefined || (Number.isInteger(value) && value >= least)) return;
  throw new DagcError("INVALID_OPTION", `${name} must be a whole number of ${least} or more, not ${String(value)}`);
}

export function checkReduction(value: number | undefined): void {
  if (value === undefined || (typeof value === "number" && value >= 0 && value <= 1)) return;
  throw new DagcError("INVALID_OPTION", `targetReduction must be a share from 0 to 1, not ${String(value)}`);
}
