/**
 * A JSON value that keeps what `JSON.parse` loses: number spellings, big integers, key order and repeated keys.
 * A scalar or a key is held as its dense spelling.
 */
export type Tree = string | Branch;

export interface Branch {
  /** Undefined for an array. */
  keys: string[] | undefined;
  values: Tree[];
  /** About how many characters it takes on one line. */
  size: number;
}

/** Deeper than any real result, and far within the call stack. */
export const MAX_DEPTH = 64;

/** Thrown inside the readers, and caught at their doors. It is made once, because a stack trace is slow. */
export const MALFORMED = new SyntaxError("malformed");

export function unlessMalformed<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

export const sizeOf = (tree: Tree): number => (typeof tree === "string" ? tree.length : tree.size);

export const isObject = (tree: Tree): tree is Branch & { keys: string[] } =>
  typeof tree !== "string" && tree.keys !== undefined;

export const isArray = (tree: Tree): tree is Branch & { keys: undefined } =>
  typeof tree !== "string" && tree.keys === undefined;
