import { DagcError } from "@dagc/types";
import type { Position } from "../host/module.js";
import { MAX_DIAGNOSTICS } from "../limits.js";

export type DiagnosticCode =
  | "SYNTAX"
  | "LIMIT_EXCEEDED"
  | "UNKNOWN_FUNCTION"
  | "UNKNOWN_NAME"
  | "REPEATED_NAME"
  | "USED_TOO_EARLY"
  | "CYCLE"
  | "ARGUMENT_COUNT"
  | "WRONG_TYPE"
  | "MIXED_ARRAY"
  | "NO_TERMINAL"
  | "UNUSED_NAME"
  | "UNUSED_VALUE"
  | "TERMINAL_AS_VALUE";

export interface Diagnostic extends Position {
  readonly code: DiagnosticCode;
  readonly message: string;
  /** What to change. */
  readonly hint: string;
}

/** A program is invalid, and none of it ran. The message has one line for each diagnostic. */
export class CompileError extends DagcError {
  override name = "CompileError";
  /** In the order of the source. */
  readonly diagnostics: readonly Diagnostic[];

  constructor(found: readonly Diagnostic[]) {
    const diagnostics = found.toSorted(byPosition);
    const lines = diagnostics.map((it) => `${it.line}:${it.column} ${it.code}: ${it.message} ${it.hint}`);
    if (found.length >= MAX_DIAGNOSTICS) lines.push(`Stopped after ${MAX_DIAGNOSTICS} errors.`);
    super("INVALID_PROGRAM", lines.join("\n"));
    this.diagnostics = diagnostics;
  }
}

export function byPosition(a: Position, b: Position): number {
  return a.line - b.line || a.column - b.column;
}

export const PROGRAM_START: Position = { line: 1, column: 1 };

/** Collects a program's faults, so that they can be reported together. */
export class Diagnostics {
  readonly #found: Diagnostic[] = [];

  add(code: DiagnosticCode, { line, column }: Position, message: string, hint: string): void {
    if (this.#found.push({ code, line, column, message, hint }) >= MAX_DIAGNOSTICS) this.throwIfAny();
  }

  throwIfAny(): void {
    if (this.#found.length > 0) throw new CompileError(this.#found);
  }
}
