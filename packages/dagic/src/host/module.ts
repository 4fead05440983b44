import { DagcError } from "@dagc/types";
import { type Type, typeName, types, type ValueOf } from "./types.js";

/** A place in a program. Both numbers start at 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface CallSite extends Position {
  /** The function that is called. */
  readonly name: string;
}

export interface CallContext {
  readonly call: CallSite;
  /** Fires when the run fails, times out or is aborted. */
  readonly signal: AbortSignal;
  /** The run's `data` option. */
  readonly data: unknown;
  /** Counts characters against the run's data limit, and throws past it. Call it before building a large value. */
  spend(characters: number): void;
}

type ParameterTypes = Readonly<Record<string, Type>>;

export interface FunctionDefinition<P extends ParameterTypes = ParameterTypes, R extends Type = Type> {
  readonly name: string;
  readonly description: string;
  /** In the order that programs pass them. */
  readonly parameters: P;
  readonly returns: R;
  run(args: { [K in keyof P]: ValueOf<P[K]> }, context: CallContext): ValueOf<R> | PromiseLike<ValueOf<R>>;
}

export interface HostFunction extends Omit<FunctionDefinition, "parameters"> {
  readonly parameters: readonly { readonly name: string; readonly type: Type }[];
}

/** A named group of functions that programs may call. */
export class Module {
  readonly name: string;
  readonly description: string;
  readonly #functions = new Map<string, HostFunction>();

  constructor({ name, description }: { name: string; description: string }) {
    this.name = name;
    this.description = description;
  }

  get functions(): HostFunction[] {
    return [...this.#functions.values()];
  }

  register<P extends ParameterTypes, R extends Type>(definition: FunctionDefinition<P, R>): this {
    const { name, returns } = definition;
    const refuse = (reason: string): never => {
      throw new DagcError("INVALID_OPTION", `Cannot register "${name}" in the module "${this.name}": ${reason}.`);
    };
    if (!isName(name)) refuse("a name has only letters, digits and underscores, and starts with no digit");
    if (this.#functions.has(name)) refuse("it already has a function of that name");
    if (typeof definition.run !== "function") refuse("run must be a function");
    if (!isType(returns)) refuse("returns must be one of `types`, and is types.none for a terminal");
    if (!definition.parameters) refuse("parameters must be an object, and is {} for none");
    const parameters = Object.entries(definition.parameters).map(([name, type]) => {
      if (!isName(name) || name === "__proto__") refuse(`"${name}" cannot name a parameter`);
      if (!isType(type) || type === types.none) refuse(`the parameter "${name}" needs a type other than types.none`);
      return { name, type };
    });
    const run = definition.run as HostFunction["run"];
    this.#functions.set(name, { name, description: definition.description, parameters, returns, run });
    return this;
  }
}

function isName(name: unknown): boolean {
  return typeof name === "string" && /^[A-Za-z_]\w*$/.test(name);
}

function isType(type: Type | undefined): boolean {
  return typeof type?.base === "symbol";
}

export function signatureOf({ name, parameters, returns }: HostFunction): string {
  const list = parameters.map((parameter) => `${parameter.name}: ${typeName(parameter.type)}`).join(", ");
  return `${name}(${list}) -> ${typeName(returns)}`;
}
