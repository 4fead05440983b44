// A call of each tool through the official client over stdio, on each store, beside the library in this process.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compress, countPayloadTokens } from "@dagc/core";
import { generateTraces } from "@dagc/eval";
import { hasRedis, startRedis } from "../../../packages/dagc-rescue/src/stores/testing/redis-server.js";
import { connect } from "../src/testing/connect.js";

const ROUNDS = 5;

async function bestMs(work: (round: number) => unknown, rounds = ROUNDS): Promise<number> {
  let best = Infinity;
  for (let round = 0; round < rounds; round++) {
    const started = performance.now();
    await work(round);
    best = Math.min(best, performance.now() - started);
  }
  return Number(best.toFixed(1));
}

// Every call gets a history that the server has not seen.
const sizes = [5, 25].map((cases) => generateTraces(ROUNDS, { cases }).map((trace) => trace.messages));
const label = (histories: unknown[]): string =>
  `${Math.round(Math.min(...histories.map((history) => countPayloadTokens(history))) / 1000)}k tokens`;
const [small, large] = sizes;

async function measure(env: Record<string, string>): Promise<Record<string, number>> {
  const started = performance.now();
  const { call, client } = await connect(env);
  const row: Record<string, number> = { start: Math.round(performance.now() - started) };
  for (const histories of sizes) {
    row[`compress ${label(histories)}`] = await bestMs((round) =>
      call("dagc_compress", { messages: histories[round], trace_id: `t${round}` }),
    );
  }
  row.get_original = await bestMs((index) => call("dagc_get_original", { trace_id: "t0", index }));
  row.resolve_trace = await bestMs(() => call("dagc_resolve_trace", { trace_id: "t0" }));
  if (Object.keys(env).length === 0) {
    const [messages] = large;
    row.verify = await bestMs(() => call("dagc_verify", { messages, compressed: messages }), 3);
    row.frontier = await bestMs(() => call("dagc_frontier", { messages, budgets: [10_000, 20_000, 40_000] }), 3);
    row.evaluate = await bestMs(() => call("dagc_evaluate", { messages }), 1);
  }
  await client.close();
  return row;
}

/** The Python package's server, which takes seconds a call and so gets only the smaller history. */
async function measurePython(python: string): Promise<Record<string, number>> {
  const started = performance.now();
  const { call, client } = await connect({}, [python, "-m", "dagc.mcp_server"]);
  const row: Record<string, number> = { start: Math.round(performance.now() - started) };
  const once = (round: number) => call("dagc_compress", { messages: small[round], trace_id: `t${round}` });
  row[`compress ${label(small)}`] = await bestMs(once, 3);
  await client.close();
  return row;
}

const library: Record<string, number> = {};
for (const histories of sizes)
  library[`compress ${label(histories)}`] = await bestMs((round) => compress(histories[round]));

const path = mkdtempSync(join(tmpdir(), "dagc-bench-"));
const redis = hasRedis ? await startRedis() : undefined;
try {
  console.log("MCP server, best ms; the other tools on the larger history");
  console.table({
    library,
    memory: await measure({}),
    files: await measure({ DAGC_MCP_STORE_PATH: path }),
    ...(redis && { redis: await measure({ DAGC_REDIS_URL: redis.url }) }),
    ...(process.env.DAGC_PYTHON && { "Python dagc": await measurePython(process.env.DAGC_PYTHON) }),
  });
} finally {
  rmSync(path, { recursive: true });
  await redis?.stop();
}
