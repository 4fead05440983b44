import { hasRedis, startRedis } from "../../packages/dagc-rescue/src/stores/testing/redis-server.js";
import type { Bench } from "../bench.js";

/** The address of an empty Redis on loopback, if `redis-server` is installed. */
export async function redisFor(bench: Bench): Promise<string | undefined> {
  if (!hasRedis) return undefined;
  const { url, stop } = await startRedis();
  bench.defer(stop);
  return url;
}
