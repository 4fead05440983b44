import { setTimeout as sleep } from "node:timers/promises";
import { DagcError } from "@dagc/types";
import { createClient } from "redis";
import type { Log } from "../options.js";
import { addCounts, type Counts } from "./counts.js";
import type { Ledger } from "./ledger.js";

const PREFIX = "dagc:proxy:v1";
const FLUSH_MS = 250;
const PATIENCE_MS = 1_000;
const RECONNECT_MS = 500;
/** Bounds what waits for a server that has frozen. */
const MAX_WAITING_COMMANDS = 10_000;
/** Long enough to tell a cache that expired overnight from a history that was edited. */
const TURN_SECONDS = 24 * 3_600;

const patiently = <T>(work: Promise<T>): Promise<T | undefined> =>
  Promise.race([work.catch(() => undefined), sleep(PATIENCE_MS, undefined, { ref: false })]);

/** Statistics that all replicas share. While Redis is away, counts wait in memory. */
export async function redisLedger(url: string, dryRun: boolean, log: Log): Promise<Ledger> {
  if (!/^rediss?:$/.test(URL.parse(url)?.protocol ?? "")) {
    throw new DagcError("INVALID_OPTION", "the Redis URL must start with redis:// or rediss://");
  }
  const countsKey = `${PREFIX}:${dryRun ? "dry-run-counts" : "counts"}`;
  const client = createClient({
    url,
    disableOfflineQueue: true,
    commandsQueueMaxLength: MAX_WAITING_COMMANDS,
    socket: { reconnectStrategy: RECONNECT_MS },
  });
  let away = false;
  client.on("error", (error: Error) => {
    if (!away) log(`Redis is away (${error.message || error.name}); requests go on, and statistics wait for it`);
    away = true;
  });
  client.on("ready", () => {
    if (away) log("Redis is back");
    away = false;
  });
  await patiently(client.connect());

  let unsent: Counts = {};
  let lastRead: Counts = {};

  async function flush(): Promise<void> {
    if (!client.isReady || Object.keys(unsent).length === 0) return;
    const batch = unsent;
    unsent = {};
    const transaction = client.multi();
    for (const [name, amount] of Object.entries(batch)) transaction.hIncrByFloat(countsKey, name, amount);
    await transaction.exec().catch(() => addCounts(unsent, batch));
  }
  const timer = setInterval(flush, FLUSH_MS).unref();

  return {
    add: (counts) => addCounts(unsent, counts),
    async read() {
      const stored = await patiently(flush().then(() => client.hGetAll(countsKey)));
      if (stored) lastRead = Object.fromEntries(Object.entries(stored).map(([name, sum]) => [name, Number(sum)]));
      return { scope: stored ? "shared" : "stale", counts: addCounts({ ...lastRead }, unsent) };
    },
    takeTurn: (key) =>
      patiently(client.getDel(`${PREFIX}:turn:${key}`).then((json) => (json ? JSON.parse(json) : undefined))),
    putTurn: (key, turn) => patiently(client.setEx(`${PREFIX}:turn:${key}`, TURN_SECONDS, JSON.stringify(turn))),
    async close() {
      clearInterval(timer);
      await patiently(flush());
      client.destroy();
    },
  };
}
