import { DagcError } from "@dagc/types";

/** Stops waiting for `work` after `ms`, with the code STORE_TIMEOUT. The work itself goes on. */
export function withDeadline<T>(work: Promise<T>, ms: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DagcError("STORE_TIMEOUT", `The store did not answer in ${ms} ms.`)), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export const isTimeout = (error: unknown): boolean => error instanceof DagcError && error.code === "STORE_TIMEOUT";
