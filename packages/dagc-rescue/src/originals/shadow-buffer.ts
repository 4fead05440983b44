import { check, checkOptions, DagcError, EXPECT } from "@dagc/types";
import { isTimeout, withDeadline } from "../stores/deadline.js";
import { MemoryStore } from "../stores/memory.js";
import { type Store, storeError } from "../stores/store.js";
import { excerpt, type RecallOptions } from "./excerpt.js";
import { findReference } from "./reference.js";

export interface ShadowBufferOptions {
  /** Default: a new `MemoryStore`. */
  store?: Store;
  /** The longest that `keep` waits for the store. Default: 250. */
  deadlineMs?: number;
}

export interface KeepResult {
  /** How many originals the store lacked and now has. */
  saved: number;
  /** Why the store may not have them all: STORE_UNAVAILABLE, STORE_TIMEOUT or STORE_FULL. */
  error?: DagcError;
}

/** Far above a healthy store's answer, and small beside a model's. */
const DEFAULT_DEADLINE_MS = 250;
/** A recall has nothing to go on without the store, so it waits longer. */
const RECALL_DEADLINE_MS = 5000;
/** How long an attempt on a stalled store is waited for before another is made. */
const RETRY_MS = 2000;
/** Texts by reference, such as a `Map`. Only those that the store lacks are asked for. */
export type Originals = Pick<ReadonlyMap<string, string>, "size" | "keys" | "get">;

/** Holds the originals of a few dozen long conversations through an outage. */
const SPARE_BYTES = 32 * 2 ** 20;

interface Health {
  /** Set from a missed deadline until the store next answers. */
  stall?: { error: DagcError; retryAt: number };
}

async function saveMissing(store: Store, originals: Originals): Promise<number> {
  const references = [...originals.keys()];
  const missing = await store.touch(references);
  if (missing.length === 0) return 0;
  await store.put(new Map(missing.map((reference) => [reference, originals.get(reference) as string])));
  // A bounded store may have made room for these by dropping the others.
  const dropped = (await store.touch(references)).length;
  if (dropped === 0) return missing.length;
  throw new DagcError(
    "STORE_FULL",
    `The store is full: it dropped ${dropped} of this request's ${references.length} originals.`,
  );
}

/** Keeps the originals of what was cut, and gives them back by the reference in a mark. */
export class ShadowBuffer {
  readonly #store: Store;
  readonly #deadlineMs: number;
  #health: Health = {};
  /** What the store failed to take, so that this process can still recall it. */
  #spare: Store;

  constructor(options: ShadowBufferOptions = {}) {
    checkOptions(options, { store: EXPECT.having("touch", "a store"), deadlineMs: EXPECT.positive });
    this.#store = options.store ?? new MemoryStore();
    this.#deadlineMs = options.deadlineMs ?? DEFAULT_DEADLINE_MS;
    this.#spare = new MemoryStore({ maxBytes: SPARE_BYTES });
  }

  /** A buffer over a namespace of the store. What one learns of the store's health, all know. */
  namespaced(name: string): ShadowBuffer {
    const inner = new ShadowBuffer({ store: this.#store.namespaced(name), deadlineMs: this.#deadlineMs });
    inner.#health = this.#health;
    inner.#spare = this.#spare.namespaced(name);
    return inner;
  }

  /**
   * Makes sure that the store has these originals, by reference, and restarts their idle time. Call it on every request
   * with all whose marks are being sent. The store cannot make it reject, nor wait again after a missed deadline.
   */
  async keep(originals: Originals): Promise<KeepResult> {
    check("originals", originals, EXPECT.having("get", "a Map from reference to text"));
    if (originals.size === 0) return { saved: 0 };
    const { stall } = this.#health;
    if (stall) {
      if (performance.now() >= stall.retryAt) this.#retry(stall, originals);
      return this.#failed(originals, stall.error);
    }
    const saving = saveMissing(this.#store, originals);
    try {
      return { saved: await withDeadline(saving, this.#deadlineMs) };
    } catch (cause) {
      const error = storeError(cause);
      if (isTimeout(error)) {
        this.#health.stall ??= { error, retryAt: performance.now() + RETRY_MS };
        this.#watch(saving);
      }
      return this.#failed(originals, error);
    }
  }

  /** The original, whole or in part. Rejects with ORIGINAL_NOT_FOUND, or with the store's error. */
  async recall(reference: string | number, options: RecallOptions = {}): Promise<string> {
    const key = findReference(reference);
    if (key === undefined) {
      throw new DagcError("INVALID_INPUT", 'A reference is the 15 digits after "ref" in a mark. Copy them exactly.');
    }
    const read = async (store: Store): Promise<string | undefined> => (await store.get([key]))[0];
    const text =
      (await read(this.#spare)) ??
      (await withDeadline(read(this.#store), RECALL_DEADLINE_MS).catch((cause: unknown) => {
        throw storeError(cause);
      }));
    if (text !== undefined) return excerpt(text, options);
    throw new DagcError("ORIGINAL_NOT_FOUND", `No original has the reference ${key}: it is mistyped, or has expired.`);
  }

  #retry(stall: NonNullable<Health["stall"]>, originals: Originals): void {
    stall.retryAt = performance.now() + RETRY_MS;
    this.#watch(saveMissing(this.#store, originals));
  }

  /** Ends the stall if the store answers after all, even to say that it is full. */
  #watch(saving: Promise<unknown>): void {
    const recover = (): void => {
      this.#health.stall = undefined;
    };
    saving.then(recover, (cause: unknown) => storeError(cause).code === "STORE_FULL" && recover());
  }

  async #failed(originals: Originals, error: DagcError): Promise<KeepResult> {
    await saveMissing(this.#spare, originals).catch(() => "the error that is returned already says so");
    return { saved: 0, error };
  }
}
