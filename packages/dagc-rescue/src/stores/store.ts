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

/** In every folder name and key prefix, so that programs with different formats never read each other's data. */
export const FORMAT_VERSION = 1;

/** JSON keeps a lone surrogate, which UTF-8 cannot, and shows when a value is incomplete. */
export const encodeText = (text: string): string => JSON.stringify(text);

/** The text that was stored, or undefined if it was damaged. */
export function decodeText(stored: string): string | undefined {
  try {
    const text: unknown = JSON.parse(stored);
    return typeof text === "string" ? text : undefined;
  } catch {
    return undefined;
  }
}

export function checkPositive(name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value;
  throw new DagcError("INVALID_OPTION", `${name} must be a number above 0, not ${String(value)}.`);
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
