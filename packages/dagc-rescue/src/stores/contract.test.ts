import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { FileStore } from "./file.js";
import { MemoryStore } from "./memory.js";
import { RedisStore } from "./redis.js";
import type { Store } from "./store.js";
import { hasRedis, startRedis } from "./testing/redis-server.js";

const OPEN = {
  memory: async () => [new MemoryStore(), () => {}],
  files: async () => {
    const path = mkdtempSync(join(tmpdir(), "dagc-store-"));
    return [new FileStore({ path }), () => rmSync(path, { recursive: true })];
  },
  ...(hasRedis && {
    redis: async () => {
      const { url, stop } = await startRedis();
      return [new RedisStore({ url }), stop];
    },
  }),
};

const entries = (object) => new Map(Object.entries(object));

describe.each(Object.keys(OPEN))("the %s store", (kind) => {
  let root: Store;
  let cleanUp: () => unknown;
  let made = 0;
  const fresh = () => root.namespaced(`test ${made++}`);
  beforeAll(async () => {
    [root, cleanUp] = await OPEN[kind]();
  });
  afterAll(async () => {
    await root.close();
    await cleanUp();
  });

  test("gives back any text exactly, under any key", async () => {
    const key = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("", "../x", "A", "a", "*", "k".repeat(999)));
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("", "\ud800", "\ufeffa\r\n\0", '"'));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(key, text)), async (pairs) => {
        const [store, given] = [fresh(), new Map(pairs)];
        await store.put(given);
        expect(await store.get([...given.keys()])).toEqual([...given.values()]);
      }),
      { seed: 4, numRuns: 25 },
    );
  });

  test("says what is missing, replaces and deletes", async () => {
    const store = fresh();
    expect(await store.touch(["a", "b"])).toEqual(["a", "b"]);
    await store.put(entries({ a: "1", b: "", c: "3" }));
    await store.put(entries({ a: "one" }));
    await store.delete(["c", "never there"]);
    expect(await store.touch(["d", "a", "b", "c"])).toEqual(["d", "c"]);
    expect(await store.get(["c", "a", "b"])).toEqual([undefined, "one", ""]);
  });

  test("takes empty lists", async () => {
    const store = fresh();
    await store.put(new Map());
    await store.delete([]);
    expect([await store.get([]), await store.touch([])]).toEqual([[], []]);
  });

  test("keeps namespaces apart, however they are spelt", async () => {
    const store = fresh();
    const paths = [[], [""], ["a"], ["A"], ["a", "b"], ["a:b"], ["a:1:b"], ["a/b"], [".."], ["a:k"]];
    const open = (path) => path.reduce((outer, name) => outer.namespaced(name), store);
    for (const path of paths) await open(path).put(entries({ x: `${path.length} ${path}` }));
    for (const path of paths) expect(await open(path).get(["x"])).toEqual([`${path.length} ${path}`]);
    const guesses = ["a:x", "1:a:x", "1:a:k:x", "a/x"];
    expect(await store.touch(guesses)).toEqual(guesses);
  });

  test("holds a large text, and many at once", async () => {
    const store = fresh();
    const many = new Map(Array.from({ length: 500 }, (_, at) => [`key ${at}`, `text ${at}`]));
    many.set("large", "é\n".repeat(2_000_000));
    await store.put(many);
    const texts = await store.get([...many.keys()]);
    expect([...many.values()].every((text, at) => text === texts[at])).toBe(true);
  });

  test("leaves one whole text when writers race", async () => {
    const store = fresh();
    const texts = Array.from({ length: 10 }, (_, at) => String(at).repeat(100_000));
    await Promise.all(texts.map((text) => store.put(entries({ key: text }))));
    expect(texts.includes((await store.get(["key"]))[0])).toBe(true);
  });
});

test("the memory store drops what was used longest ago, across its namespaces", async () => {
  const store = new MemoryStore({ maxBytes: 5000 });
  const text = "x".repeat(1000);
  await store.put(entries({ a: text, b: text }));
  await store.touch(["a"]);
  await store.namespaced("other").put(entries({ c: text }));
  expect(await store.touch(["a", "b"])).toEqual(["b"]);
  await expect(store.put(entries({ d: text.repeat(3) }))).rejects.toMatchObject({ code: "STORE_FULL" });
});

test.each([
  [() => new MemoryStore({ maxBytes: 0 }), /maxBytes/],
  [() => new FileStore({ path: "" }), /path must be a folder/],
  [() => new FileStore({ path: "x", ttl: 60 }), /unknown option "ttl"/],
  [() => new MemoryStore().namespaced(undefined), /a namespace must be a string, not undefined/],
  [() => new FileStore({ path: "x", idleSeconds: Number.NaN }), /idleSeconds/],
  [() => new RedisStore({ url: "user:secret@host" }), /^The Redis URL must look like [^@]*$/],
])("a bad option is named (%#)", (make, message) => expect(make).toThrow(message));
