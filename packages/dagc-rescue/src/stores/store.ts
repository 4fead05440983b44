import { DagcError } from "@dagc/types";

/** Texts by key. Any string is a key, and any text comes back exactly. A method that fails rejects. */
export interface Store {
  /** Saves each text, over any that its key had. Once it resolves, they can all be read. */
  put(entries: ReadonlyMap<string, string>): Promise<void>;
  /** The text of each key, in order, or undefined. Reading counts as use. */
  get(keys: readonly string[]): Promise<(string | undefined)[]>;
  /** Counts the keys as used, without reading them, and returns those that are not there. */
  touch(keys: readonly string[]): Promise<string[]>;
  delete(keys: readonly string[]): Promise<void>;
  /** A store inside this one that shares its connection or bound, and none of its keys. It costs nothing to make. */
  namespaced(name: string): Store;
  /** Releases the connection, if there is one. */
  close(): Promise<void>;
}

export interface StoreOptions {
  /** The same as calling `namespaced` with it. */
  namespace?: string;
}

/** Any failure of a store as a coded error. */
export function storeError(cause: unknown): DagcError {
  if (cause instanceof DagcError) return cause;
  const { code, message } = Object(cause) as { code?: string; message?: string };
  const reason = message || code || String(cause);
  const isFull = code === "ENOSPC" || code === "EDQUOT" || reason.startsWith("OOM ");
  return isFull
    ? new DagcError("STORE_FULL", `The store is full: ${reason}`, { cause })
    : new DagcError("STORE_UNAVAILABLE", `The store is unavailable: ${reason}`, { cause });
}
