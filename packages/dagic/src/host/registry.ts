import { check, DagcError, EXPECT } from "@dagc/types";
import type { HostFunction, Module } from "./module.js";
import { types } from "./types.js";

export type Registry = ReadonlyMap<string, HostFunction>;

const MODULE = EXPECT.having("register", "a Module");

/** Names the usual slip, an import of tools that was not awaited. */
export function distinctModules(modules: readonly Module[]): Set<Module> {
  return new Set(check("modules", modules, EXPECT.list).map((module, at) => check(`modules[${at}]`, module, MODULE)));
}

/** Gathers the modules' functions by name. A name that could mean two things is an error. */
export function createRegistry(modules: readonly Module[]): Registry {
  const functions = new Map<string, HostFunction>();
  const owners = new Map<string, Module>();
  const bases = new Map([types.string, types.float, types.none].map(({ base }) => [base.description, base]));
  for (const module of distinctModules(modules)) {
    for (const fn of module.functions) {
      const owner = owners.get(fn.name);
      if (owner) {
        const message = `The modules "${owner.name}" and "${module.name}" both define "${fn.name}".`;
        throw new DagcError("NAME_CONFLICT", `${message} Rename one, or import its tools with a prefix.`);
      }
      owners.set(fn.name, module);
      functions.set(fn.name, fn);
      for (const { base } of [fn.returns, ...fn.parameters.map(({ type }) => type)]) {
        if ((bases.get(base.description) ?? base) !== base) {
          const message = `"${fn.name}" uses a second type named "${base.description}".`;
          throw new DagcError("NAME_CONFLICT", `${message} Share one definition, or rename one.`);
        }
        bases.set(base.description, base);
      }
    }
  }
  return functions;
}
