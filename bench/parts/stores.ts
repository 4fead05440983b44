import { setTimeout as sleep } from "node:timers/promises";
import { FileStore, MemoryStore, referenceOf, ShadowBuffer, type Store } from "@dagc/rescue";
import { RedisStore } from "@dagc/rescue/redis";
import type { Part } from "../bench.js";
import { type Entrant, entrant, given } from "../method/race.js";
import { compare, type Row } from "../method/rows.js";
import { redisFor } from "../programs/redis.js";

type Originals = Map<string, string>;

const CHARACTERS = 4_000;
const NEW = 20;
const STORED = [100, 2_000];
const RUNS = { warmUps: 10, timed: 15 };
/** An agent's requests are seconds apart, and the file store checks more while its folder has just changed. */
const BETWEEN_REQUESTS_MS = 2_100;

export const run: Part = async (bench) => {
  const { source } = bench;
  const url = await redisFor(bench);
  const stores: Record<string, Store> = {
    memory: new MemoryStore(),
    files: new FileStore({ path: bench.folder() }),
    ...(url && { Redis: new RedisStore({ url }) }),
  };
  const headroom = await bench.python("headroom-ai");
  const text = (): string => `result ${source.seed()}\n`.padEnd(CHARACTERS, "some output\n");
  const originals = (count: number): Originals =>
    new Map(Array.from({ length: count }, text).map((it) => [referenceOf(it), it]));

  const rows: Row[] = [];
  for (const [name, store] of Object.entries(stores)) {
    bench.defer(() => store.close());
    const shadow = new ShadowBuffer({ store, deadlineMs: 60_000 });
    async function keep(batch: Originals): Promise<string[]> {
      const { error } = await shadow.keep(batch);
      if (error) throw error;
      return [...batch.keys()];
    }
    const keeping = entrant("dagc", keep);
    const recalling = given(
      keep,
      entrant("dagc", ([reference]: string[]) => shadow.recall(reference)),
    );
    // Headroom's default store is a SQLite file, which does the job of our file store.
    const peer = name === "files" ? headroom : undefined;
    const theirKeeping = peer && given((batch: Originals) => [...batch.values()], peer.entrant("keep"));
    const theirRecalling: Entrant<Originals> | undefined =
      peer &&
      given(
        async (batch) => (await peer.call<string[]>("keep", [...batch.values()])).result[0],
        peer.entrant("recall"),
      );

    const batches = source.inputs(`${NEW} new`, RUNS, () => originals(NEW));
    rows.push(...(await compare(`${name}: keep`, batches, [keeping, theirKeeping])));
    for (const count of STORED.map((it) => source.scaled(it))) {
      const stored = originals(count);
      await keep(stored);
      const again = (when: string) => source.inputs(`${count.toLocaleString("en-US")} ${when}`, RUNS, () => stored);
      if (name === "files") {
        const afterWrite = given(async (batch: Originals) => keep(originals(1)).then(() => batch), keeping);
        rows.push(...(await compare(`${name}: keep`, again("stored, after a write"), [afterWrite])));
        await sleep(BETWEEN_REQUESTS_MS);
      }
      rows.push(...(await compare(`${name}: keep`, again("stored"), [keeping])));
    }
    const singles = source.inputs("1", RUNS, () => originals(1));
    rows.push(...(await compare(`${name}: recall`, singles, [recalling, theirRecalling])));
  }
  return [{ caption: "`ShadowBuffer`, with originals of 4,000 characters. Redis is on loopback.", rows }];
};
