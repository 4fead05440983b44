import type { Module } from "./host/module.js";
import { createRegistry, type Registry } from "./host/registry.js";
import { compile } from "./language/compiler.js";
import { toMermaid } from "./language/mermaid.js";
import { execute } from "./runtime/execution.js";
import type { RunOptions } from "./runtime/options.js";

/** A checked program. It may run any number of times, also at once. */
export interface Program {
  /** Rejects with a `RunError` if a call fails, time runs out or the signal fires. */
  run(options?: RunOptions): Promise<void>;
  /** The graph as a Mermaid flowchart. */
  toMermaid(): string;
}

/** Compiles and runs programs over the functions that the modules have when it is made. */
export class Dagic {
  readonly #registry: Registry;

  constructor(modules: readonly Module[]) {
    this.#registry = createRegistry(modules);
  }

  /** Calls nothing. Throws a `CompileError` that lists all that is wrong. */
  compile(source: string): Program {
    const steps = compile(source, this.#registry);
    return { run: (options = {}) => execute(steps, options), toMermaid: () => toMermaid(steps) };
  }

  async run(source: string, options?: RunOptions): Promise<void> {
    await this.compile(source).run(options);
  }
}
