import type { Position } from "../host/module.js";

/** One shape for all four kinds, which keeps the compiler's loops fast. */
export interface Expression extends Position {
  readonly kind: "string" | "array" | "name" | "call";
  /** A string's value, a name, or the name of the function that is called. */
  readonly text: string;
  /** An array's items, or a call's arguments. */
  readonly items: readonly Expression[];
}

export interface Statement extends Position {
  /** The name that is assigned, if any. */
  readonly target: string | undefined;
  /** Missing when the statement has a syntax error. */
  readonly value: Expression | undefined;
}

export interface Syntax {
  readonly statements: readonly Statement[];
  /** The names in statements that could not be read. They may be uses or terminals, so neither is called missing. */
  readonly unreadNames: ReadonlySet<string>;
}
