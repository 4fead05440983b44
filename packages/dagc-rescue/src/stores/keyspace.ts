import { check, EXPECT } from "@dagc/types";
import type { Store } from "./store.js";

export type Backend = Omit<Store, "namespaced">;

/** A key prefix for a namespace. The length comes first, so that no name and key can spell another pair. */
const prefixOf = (name: string | undefined): string => (name === undefined ? "" : `${name.length}:${name}:`);

/** Namespaces over a backend that has one flat space of keys. */
export class Keyspace implements Store {
  readonly #backend: Backend;
  readonly #namespaces: string;
  readonly #prefix: string;

  constructor(backend: Backend, namespace: string | undefined, outer = "") {
    this.#backend = backend;
    this.#namespaces = outer + prefixOf(namespace);
    // A further namespace would start with a digit here.
    this.#prefix = `${this.#namespaces}k:`;
  }

  put(entries: ReadonlyMap<string, string>): Promise<void> {
    return this.#backend.put(new Map(Array.from(entries, ([key, text]) => [this.#prefix + key, text])));
  }

  get(keys: readonly string[]): Promise<(string | undefined)[]> {
    return this.#backend.get(this.#prefixed(keys));
  }

  async touch(keys: readonly string[]): Promise<string[]> {
    const missing = await this.#backend.touch(this.#prefixed(keys));
    return missing.map((key) => key.slice(this.#prefix.length));
  }

  delete(keys: readonly string[]): Promise<void> {
    return this.#backend.delete(this.#prefixed(keys));
  }

  namespaced(name: string): Store {
    // A customer's id that turns out undefined must not open the keys that all others without one share.
    return new Keyspace(this.#backend, check("a namespace", name, EXPECT.string), this.#namespaces);
  }

  close(): Promise<void> {
    return this.#backend.close();
  }

  #prefixed(keys: readonly string[]): string[] {
    return keys.map((key) => this.#prefix + key);
  }
}
