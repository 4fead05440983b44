import { DagcError } from "./errors.js";

/** Refuses stored data of a later format than this release writes. `what` names the data for the user. */
export function refuseNewerVersion(what: string, version: unknown, known: number): void {
  if (typeof version !== "number" || version <= known) return;
  throw new DagcError(
    "UNSUPPORTED_VERSION",
    `${what} has format version ${version}, and this release reads version ${known}: upgrade dagc`,
  );
}
