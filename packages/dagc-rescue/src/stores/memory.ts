import { checkOptions, DagcError, EXPECT } from "@dagc/types";
import { LRUCache } from "lru-cache";
import { type Backend, Keyspace } from "./keyspace.js";
import type { StoreOptions } from "./store.js";

export interface MemoryStoreOptions extends StoreOptions {
  /** The bound on all its namespaces together. Default: 128 MiB, which is about 15 million tokens. */
  maxBytes?: number;
}

const DEFAULT_MAX_BYTES = 128 * 2 ** 20;
/** What the cache's own tables and two string headers take. */
const ENTRY_BYTES = 128;

const bytesOf = (text: string, key: string): number => 2 * (text.length + key.length) + ENTRY_BYTES;

function memoryBackend(maxBytes: number): Backend {
  const cache = new LRUCache<string, string>({ maxSize: maxBytes, sizeCalculation: bytesOf });
  return {
    async put(entries) {
      let bytes = 0;
      for (const [key, text] of entries) {
        bytes += bytesOf(text, key);
        cache.set(key, text);
      }
      if (bytes <= maxBytes) return;
      throw new DagcError("STORE_FULL", `The store is full: ${bytes} bytes do not fit in its maxBytes of ${maxBytes}.`);
    },
    get: async (keys) => keys.map((key) => cache.get(key)),
    touch: async (keys) => keys.filter((key) => cache.get(key) === undefined),
    async delete(keys) {
      for (const key of keys) cache.delete(key);
    },
    async close() {},
  };
}

/** Keeps texts in this process. At its bound, it drops those that were used longest ago. */
export class MemoryStore extends Keyspace {
  constructor(options: MemoryStoreOptions = {}) {
    checkOptions(options, { maxBytes: EXPECT.positive, namespace: EXPECT.string });
    super(memoryBackend(Math.ceil(options.maxBytes ?? DEFAULT_MAX_BYTES)), options.namespace);
  }
}
