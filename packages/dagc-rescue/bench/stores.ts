// What keeping originals adds to a request, on each store.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { FileStore, MemoryStore, referenceOf, ShadowBuffer, type Store } from "../dist/index.js";
import { RedisStore } from "../dist/stores/redis.js";
import { hasRedis, startRedis } from "../src/stores/testing/redis-server.js";

const ROUNDS = 15;

function originalsOf(count: number, round: number): Map<string, string> {
  const texts = Array.from({ length: count }, (_, at) =>
    `result ${at} of round ${round}\n`.padEnd(4000, "some output\n"),
  );
  return new Map(texts.map((text) => [referenceOf(text), text]));
}

async function medianMs(work: (round: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const started = performance.now();
    await work(round);
    times.push(performance.now() - started);
  }
  return Number(times.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(2));
}

async function measure(store: Store): Promise<Record<string, number>> {
  const shadow = new ShadowBuffer({ store, deadlineMs: 60_000 });
  async function keep(originals: Map<string, string>): Promise<void> {
    const { error } = await shadow.keep(originals);
    if (error) throw error;
  }
  const fresh = Array.from({ length: ROUNDS }, (_, round) => originalsOf(20, round));
  const row: Record<string, number> = { "20 new": await medianMs((round) => keep(fresh[round])) };
  for (const count of [100, 1000, 10_000]) {
    const originals = originalsOf(count, -1);
    await keep(originals);
    if (count === 1000) row["1000 just after a write"] = await medianMs(() => keep(originals));
    // An agent's requests are seconds apart.
    await setTimeout(2100);
    row[`${count} stored`] = await medianMs(() => keep(originals));
  }
  row.recall = await medianMs((round) => shadow.recall([...fresh[round].keys()][0]));
  await store.close();
  return row;
}

const path = mkdtempSync(join(tmpdir(), "dagc-bench-"));
const redis = hasRedis ? await startRedis() : undefined;
try {
  console.log("ShadowBuffer.keep with originals of 4,000 characters, median ms");
  console.table({
    memory: await measure(new MemoryStore()),
    files: await measure(new FileStore({ path })),
    ...(redis && { redis: await measure(new RedisStore({ url: redis.url })) }),
  });
} finally {
  rmSync(path, { recursive: true });
  await redis?.stop();
}
