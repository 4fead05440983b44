import { DagcError } from "@dagc/types";
import { excerpt, listSome } from "../excerpt.js";
import { type HostFunction, signatureOf } from "../host/module.js";
import type { Registry } from "../host/registry.js";
import { accepts, EMPTY_ARRAY, isSameType, type Type, typeName, types } from "../host/types.js";
import { MAX_NESTING, MAX_SOURCE_LENGTH } from "../limits.js";
import { Assignments } from "./cycles.js";
import { Diagnostics, PROGRAM_START } from "./diagnostics.js";
import { conversionHint, nearestName, terminalHint, unknownFunctionHint } from "./hints.js";
import { parse } from "./parser.js";
import type { Step } from "./steps.js";
import type { Expression, Statement, Syntax } from "./syntax.js";

/** Checks a program and gives its steps, each after its inputs. Throws a `CompileError` with all that is wrong. */
export function compile(source: string, registry: Registry): Step[] {
  if (typeof source !== "string") throw new DagcError("INVALID_INPUT", "A program must be a string.");
  const diagnostics = new Diagnostics();
  if (source.length > MAX_SOURCE_LENGTH) {
    const message = `The program is longer than ${MAX_SOURCE_LENGTH} characters.`;
    diagnostics.add("LIMIT_EXCEEDED", PROGRAM_START, message, "Split it into several programs.");
    diagnostics.throwIfAny();
  }
  const steps = new Compiler(parse(source, diagnostics), registry, diagnostics).program();
  diagnostics.throwIfAny();
  return steps;
}

/** Stands for a value whose fault is already reported. It has no type, so it causes no further errors. */
const NO_STEP = -1;
const NO_INPUTS: readonly number[] = [];

interface Binding {
  readonly statement: Statement;
  readonly step: number;
  used: boolean;
}

function quote(name: string): string {
  return `\`${excerpt(name)}\``;
}

class Compiler {
  readonly #syntax: Syntax;
  readonly #registry: Registry;
  readonly #diagnostics: Diagnostics;
  readonly #steps: Step[] = [];
  readonly #types: (Type | undefined)[] = [];
  readonly #bindings = new Map<string, Binding>();
  /** Names that a faulty reference meant. Calling them unused too would invite the wrong repair. */
  readonly #meant = new Set<string>();
  #assignments: Assignments | undefined;
  /** Whether a terminal is called, or its absence is explained by another error. */
  #mayEnd = false;

  constructor(syntax: Syntax, registry: Registry, diagnostics: Diagnostics) {
    this.#syntax = syntax;
    this.#registry = registry;
    this.#diagnostics = diagnostics;
  }

  program(): Step[] {
    const { statements, unreadNames } = this.#syntax;
    for (const statement of statements) {
      if (statement.target !== undefined) this.#assignment(statement.target, statement);
      else if (statement.value) this.#callStatement(statement.value);
    }
    for (const [name, { statement, step, used }] of this.#bindings) {
      if (used || !this.#types[step] || this.#meant.has(name) || unreadNames.has(name)) continue;
      this.#diagnostics.add("UNUSED_NAME", statement, `${quote(name)} is never used.`, this.#unusedHint(step));
    }
    if (!this.#mayEnd && ![...unreadNames].some((name) => this.#registry.get(name)?.returns === types.none)) {
      const place = statements.at(-1) ?? PROGRAM_START;
      this.#diagnostics.add("NO_TERMINAL", place, "The program calls no terminal.", terminalHint(this.#registry));
    }
    return this.#steps;
  }

  #assignment(name: string, statement: Statement): void {
    const step = statement.value ? this.#value(statement.value) : NO_STEP;
    const earlier = this.#bindings.get(name);
    if (earlier) {
      const message = `${quote(name)} is already assigned on line ${earlier.statement.line}.`;
      this.#diagnostics.add("REPEATED_NAME", statement, message, "Give this value a new name, and use that below.");
    }
    this.#bindings.set(name, { statement, step, used: false });
  }

  #callStatement(call: Expression): void {
    const step = this.#call(call);
    const type = this.#types[step];
    if (!type || type === types.none) {
      this.#mayEnd = true;
    } else {
      const message = `Nothing consumes the ${typeName(type)} that ${quote(call.text)} returns.`;
      this.#diagnostics.add("UNUSED_VALUE", call, message, this.#unusedHint(step));
    }
  }

  #unusedHint(step: number): string {
    return `${terminalHint(this.#registry, this.#types[step])} Or remove the statement.`;
  }

  #value(expression: Expression): number {
    const { kind, text } = expression;
    if (kind === "string") return this.#emit(expression, types.string, NO_INPUTS);
    if (kind === "array") return this.#array(expression);
    if (kind === "name") return this.#reference(expression);
    const step = this.#call(expression);
    if (this.#types[step] !== types.none) return step;
    this.#mayEnd = true;
    const message = `${quote(text)} is a terminal, and returns no value.`;
    this.#diagnostics.add("TERMINAL_AS_VALUE", expression, message, `Call it as a statement of its own: ${text}(…);`);
    return NO_STEP;
  }

  #array(array: Expression): number {
    const inputs = array.items.map((item) => this.#value(item));
    if (inputs.length === 0) return this.#emit(array, EMPTY_ARRAY, inputs);
    let first: Type | undefined;
    for (let index = 0; index < inputs.length; index++) {
      const type = this.#types[inputs[index]];
      first ??= type;
      if (!type || !first || isSameType(first, type)) continue;
      const message = `The array mixes ${typeName(first)} and ${typeName(type)}.`;
      const hint = `All items must have one type. ${conversionHint(first, type, this.#registry)}`;
      this.#diagnostics.add("MIXED_ARRAY", array.items[index], message, hint);
      return NO_STEP;
    }
    if (!first) return NO_STEP;
    if (first.depth < MAX_NESTING) return this.#emit(array, types.array(first), inputs);
    this.#diagnostics.add("LIMIT_EXCEEDED", array, `Arrays nest more than ${MAX_NESTING} deep.`, "Use flatter arrays.");
    return NO_STEP;
  }

  #call(call: Expression): number {
    const inputs = call.items.map((item) => this.#value(item));
    const fn = this.#registry.get(call.text);
    if (!fn) {
      const hint = unknownFunctionHint(call.text, this.#registry);
      this.#diagnostics.add("UNKNOWN_FUNCTION", call, `There is no function ${quote(call.text)}.`, hint);
      return NO_STEP;
    }
    if (inputs.length === fn.parameters.length) {
      this.#checkArguments(call, fn, inputs);
    } else {
      const message = `${quote(fn.name)} takes ${fn.parameters.length} argument(s), but got ${inputs.length}.`;
      this.#diagnostics.add("ARGUMENT_COUNT", call, message, `Call it as ${signatureOf(fn)}.`);
    }
    return this.#emit(call, fn.returns, inputs, fn);
  }

  #checkArguments(call: Expression, fn: HostFunction, inputs: readonly number[]): void {
    for (let index = 0; index < inputs.length; index++) {
      const { name, type } = fn.parameters[index];
      const actual = this.#types[inputs[index]];
      if (!actual || accepts(type, actual)) continue;
      const message = `${quote(name)} of ${signatureOf(fn)} cannot take ${typeName(actual)}.`;
      this.#diagnostics.add("WRONG_TYPE", call.items[index], message, conversionHint(type, actual, this.#registry));
    }
  }

  #reference(reference: Expression): number {
    const binding = this.#bindings.get(reference.text);
    if (binding) {
      binding.used = true;
      return binding.step;
    }
    this.#assignments ??= new Assignments(this.#syntax.statements);
    const later = this.#assignments.statements.get(reference.text);
    if (later) this.#reportEarlyUse(reference, later, this.#assignments);
    else if (!this.#syntax.unreadNames.has(reference.text)) this.#reportUnknownName(reference);
    return NO_STEP;
  }

  #reportEarlyUse(reference: Expression, assignment: Statement, assignments: Assignments): void {
    const name = quote(reference.text);
    this.#meant.add(reference.text);
    if (assignments.isBlocked(reference.text)) {
      const cycle = assignments.newCycleFrom(reference.text);
      if (cycle.length === 0) return;
      const message = `${name} cannot be computed, because of a cycle through: ${listSome(cycle, 10)}.`;
      this.#diagnostics.add(
        "CYCLE",
        reference,
        message,
        "Compute each name only from names that are assigned above it.",
      );
    } else {
      const hint = `Move its assignment on line ${assignment.line} above this statement.`;
      this.#diagnostics.add("USED_TOO_EARLY", reference, `${name} is used before it is assigned.`, hint);
    }
  }

  #reportUnknownName(reference: Expression): void {
    const { text } = reference;
    const fn = this.#registry.get(text);
    const nearest = nearestName(text, this.#bindings.keys());
    let hint = `Assign it above, or write "${excerpt(text)}" for a string.`;
    if (fn) {
      hint = `A function is not a value. Call it: ${signatureOf(fn)}.`;
    } else if (nearest) {
      hint = `Did you mean ${quote(nearest)}? ${hint}`;
      this.#meant.add(nearest);
    }
    this.#diagnostics.add("UNKNOWN_NAME", reference, `${quote(text)} is never assigned.`, hint);
  }

  #emit({ kind, text, line, column }: Expression, type: Type, inputs: readonly number[], fn?: HostFunction): number {
    this.#types.push(type);
    return (
      this.#steps.push({ name: fn?.name ?? "", line, column, fn, text: kind === "string" ? text : undefined, inputs }) -
      1
    );
  }
}
