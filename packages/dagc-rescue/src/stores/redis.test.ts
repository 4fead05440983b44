import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { createClient } from "redis";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { referenceOf } from "../originals/reference.js";
import { ShadowBuffer } from "../originals/shadow-buffer.js";
import { RedisStore } from "./redis.js";
import { hasRedis, type RedisServer, startRedis } from "./testing/redis-server.js";

describe.skipIf(!hasRedis)("RedisStore", () => {
  let server: RedisServer;
  let store: RedisStore;
  const reference = referenceOf("text");
  const originals = new Map([[reference, "text"]]);
  const key = `dagc:k:${reference}`;

  async function ask(...command) {
    const client = await createClient({ url: server.url }).connect();
    return client.sendCommand(command).finally(() => client.destroy());
  }

  beforeEach(async () => {
    server = await startRedis();
    store = new RedisStore({ url: server.url });
  });
  afterEach(async () => {
    await server.stop();
    await store.close();
  });

  test.each(["touch", "get"])("a text lasts 7 days from its last %s", async (use) => {
    await store.put(originals);
    expect(await ask("TTL", key)).toBeCloseTo(604_800, -3);
    await ask("EXPIRE", key, "1000");
    await store[use]([reference]);
    expect(await ask("TTL", key)).toBeCloseTo(604_800, -3);
  });

  test("an outage is reported, and what it lost is saved again", async () => {
    const shadow = new ShadowBuffer({ store, deadlineMs: 60_000 });
    expect(await shadow.keep(originals)).toEqual({ saved: 1 });
    await server.stop();
    expect((await shadow.keep(originals)).error.code).toBe("STORE_UNAVAILABLE");
    expect((await shadow.keep(originals)).error.message).toContain("ECONNREFUSED");
    server = await startRedis(server.port);
    expect(await shadow.keep(originals)).toEqual({ saved: 1 });
    expect(await ask("EXISTS", key)).toBe(1);
  });

  test("a frozen server holds nothing up, and is used again when it thaws", async () => {
    const shadow = new ShadowBuffer({ store });
    server.process.kill("SIGSTOP");
    expect((await shadow.keep(originals)).error.code).toBe("STORE_TIMEOUT");
    expect(await shadow.recall(reference)).toBe("text");
    server.process.kill("SIGCONT");
    await vi.waitFor(async () => expect((await shadow.keep(originals)).error).toBeUndefined(), 60_000);
    expect(await ask("EXISTS", key)).toBe(1);
  });

  test("a text of a newer format is refused by its version, and left alone", async () => {
    await ask("SET", key, '{"version":2}');
    await expect(new ShadowBuffer({ store }).recall(reference)).rejects.toMatchObject({ code: "UNSUPPORTED_VERSION" });
    expect(await ask("EXISTS", key)).toBe(1);
  });

  test("a full server is reported", async () => {
    await ask("CONFIG", "SET", "maxmemory", "1");
    expect((await new ShadowBuffer({ store, deadlineMs: 60_000 }).keep(originals)).error.code).toBe("STORE_FULL");
  });

  test("a script finishes its writes and ends without closing the store", async () => {
    const script = `
      import { RedisStore } from ${JSON.stringify(new URL("../../dist/stores/redis.js", import.meta.url).href)};
      await new RedisStore({ url: process.argv[1], namespace: "app" }).put(new Map([["a", "b"]]));`;
    await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, server.url]);
    expect(await store.namespaced("app").get(["a"])).toEqual(["b"]);
  });
});
