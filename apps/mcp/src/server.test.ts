import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { referencesIn } from "@dagc/core/engine";
import { faultsOf } from "@dagc/core/rules";
import { writeAs } from "@dagc/core/testing";
import { computeDrr, generateTraces, replay } from "@dagc/eval";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { hasRedis, startRedis } from "../../../packages/dagc-rescue/src/stores/testing/redis-server.js";
import { connect, SERVER } from "./testing/connect.js";

const traces = generateTraces(12, { cases: 3 }).map((trace) => trace.messages);
const [messages] = traces;
const folder = mkdtempSync(join(tmpdir(), "dagc-mcp-"));
const redis = hasRedis ? await startRedis() : undefined;
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await redis?.stop();
});

const STORES = {
  memory: {},
  files: { DAGC_MCP_STORE_PATH: join(folder, "store") },
  ...(redis && { redis: { DAGC_REDIS_URL: redis.url } }),
};

async function start(env = {}) {
  const server = await connect(env);
  onTestFinished(() => server.client.close());
  return server;
}

const resolved = async ({ call }, trace_id) =>
  (await call("dagc_resolve_trace", { trace_id })).originals.map(({ message }) => message);

test.each(Object.keys(STORES))("all eight tools work on %s", async (store) => {
  const server = await start(STORES[store]);
  const { call, tools, client } = server;
  expect(tools.filter(({ inputSchema, outputSchema }) => inputSchema && outputSchema)).toHaveLength(8);

  const result = await call("dagc_compress", { messages, target_reduction: 0.6 });
  const { trace_id, session_id, report } = result;
  expect(session_id).toBe(trace_id);
  expect(result.warnings).toBeUndefined();
  expect(report.reduction).toBeGreaterThanOrEqual(0.6);
  expect(faultsOf(result.messages, "openai-chat")).toEqual([]);

  const cut = result.messages.findIndex(({ role, content }) => role === "tool" && referencesIn(content).length > 0);
  const index = report.origins[cut];
  const [reference] = referencesIn(result.messages[cut].content);
  expect(await call("dagc_get_original", { trace_id, index })).toEqual({ index, message: messages[index] });
  expect(await call("dagc_get_original", { reference })).toEqual({ text: messages[index].content });
  expect(await resolved(server, trace_id)).toEqual(messages);
  expect((await call("dagc_resolve_trace", { trace_id, origins: [3, 1] })).originals).toEqual(
    [3, 1].map((at) => ({ index: at, message: messages[at] })),
  );

  expect(await call("dagc_verify", { messages, compressed: result.messages })).toEqual({ ok: true, missing: [] });
  expect((await call("dagc_verify", { messages, compressed: messages.slice(0, 2) })).ok).toBe(false);
  const { points } = await call("dagc_frontier", { messages, budgets: [1, 100_000] });
  expect(points).toMatchObject([{ fits: false }, { fits: true, loss: 0, tokens: report.originalTokens }]);
  expect(await call("dagc_evaluate", { messages, target_reduction: 0.8 })).toMatchObject({
    drrSoft: (await computeDrr(messages, { targetReduction: 0.8 })).drrSoft,
    stepRecall: (await replay(messages, { targetReduction: 0.8, maxSteps: 30 })).stepRecall,
  });

  await call("dagc_compress", { messages });
  expect(await call("dagc_stats", { session_id })).toMatchObject({
    calls: 1,
    tokens_before: report.originalTokens,
    tokens_after: report.compressedTokens,
    unrescuable_evictions: 0,
  });
  expect((await call("dagc_reset_session", { session_id })).existed).toBe(true);
  expect((await call("dagc_reset_session", { session_id })).existed).toBe(false);
  await expect(call("dagc_stats", { session_id })).rejects.toThrow(/leave session_id out/);
  expect((await client.callTool({ name: "dagc_stats", arguments: {} })).structuredContent.calls).toBe(2);
});

test.each(Object.keys(STORES).slice(1))("on %s, two servers at once lose nothing, even when killed", async (store) => {
  const env = { ...STORES[store], DAGC_MCP_ANALYTICS_PATH: join(folder, "stats", `${store}.jsonl`) };
  const servers = await Promise.all([start(env), start(env)]);
  const results = await Promise.all(
    servers.flatMap(({ call }, which) =>
      traces.map((history, at) =>
        call("dagc_compress", { messages: history, trace_id: `../${which}/${at}`, session_id: "both" }),
      ),
    ),
  );
  for (const { transport } of servers) process.kill(transport.pid, "SIGKILL");
  appendFileSync(env.DAGC_MCP_ANALYTICS_PATH, '\n{"version":1,"session":"both","cou');

  const restarted = await start(env);
  for (const [at, result] of results.entries()) {
    expect(await resolved(restarted, result.trace_id)).toEqual(traces[at % traces.length]);
    const references = new Set(result.messages.flatMap(({ content }) => referencesIn(content ?? "")));
    expect(references.size).toBeGreaterThan(0);
    await Promise.all([...references].map((reference) => restarted.call("dagc_get_original", { reference })));
  }
  await restarted.call("dagc_compress", { messages, session_id: "both" });
  expect((await restarted.call("dagc_stats", { session_id: "both" })).calls).toBe(results.length + 1);
});

describe("one server", () => {
  let call: Awaited<ReturnType<typeof connect>>["call"];
  beforeAll(async () => {
    const server = await connect();
    call = server.call;
    await call("dagc_compress", { messages, trace_id: "known" });
    return () => server.client.close();
  });

  test.each(["anthropic", "gemini", "openai-responses"])("takes a request of %s", async (format) => {
    const result = await call("dagc_compress", { messages: writeAs(format, messages) });
    expect(result.report.format).toBe(format);
    expect(result.report.reduction).toBeGreaterThanOrEqual(0.5);
    expect(faultsOf(result.messages, format)).toEqual([]);
  });

  /** A first call, and a line of tool output that it cut, with an id that only that line holds. */
  async function firstCall(input) {
    const result = await call("dagc_compress", { messages, target_reduction: 0.7, ...input });
    const [whole, shown] = [JSON.stringify(messages), JSON.stringify(result.messages)];
    const id = whole.match(/\b[A-Z]{3}-\d{5}\b/g).find((it) => !shown.includes(it) && whole.split(it).length === 2);
    return { result, id, question: { role: "user", content: `What was it about ${id}?` } };
  }
  const holds = (history, id) => history.some(({ role, content }) => role === "tool" && content.includes(id));

  test("keeps what force_preserve names", async () => {
    const { id } = await firstCall({});
    const result = await call("dagc_compress", { messages, target_reduction: 0.7, force_preserve: [id] });
    expect(holds(result.messages, id)).toBe(true);
  });

  test("a session rescues what it cut from a history that comes back compressed, until it is reset", async () => {
    const input = { session_id: "talk", target_reduction: 0.7 };
    const { result, id, question } = await firstCall(input);
    const later = { ...input, messages: [...result.messages, question] };
    expect(holds((await call("dagc_compress", { ...later, session_id: "other" })).messages, id)).toBe(false);

    const second = await call("dagc_compress", later);
    expect([second.resumed, holds(second.messages, id)]).toEqual([true, true]);
    expect(second.report.reduction).toBeGreaterThanOrEqual(0.7);
    expect(await resolved({ call }, second.trace_id)).toEqual([...messages, question]);

    await firstCall(input);
    expect((await call("dagc_compress", { ...later, enable_rescue: false })).resumed).toBe(false);
    await firstCall(input);
    await call("dagc_reset_session", { session_id: "talk" });
    expect((await call("dagc_compress", later)).resumed).toBe(false);
  });

  test("a session knows its result again after a client has reordered the keys", async () => {
    const { result, question } = await firstCall({ trace_id: "sorted" });
    const reordered = result.messages.map((message) => Object.fromEntries(Object.entries(message).reverse()));
    await call("dagc_compress", { messages: [...reordered, question], trace_id: "sorted" });
    expect(await resolved({ call }, "sorted")).toEqual([...messages, question]);
  });

  test("takes arguments as JSON text, and null for one that is left out", async () => {
    const result = await call("dagc_compress", {
      messages: JSON.stringify(messages),
      target_reduction: "0.5",
      trace_id: "7",
      session_id: null,
    });
    expect(result.session_id).toBe("7");
    expect(result.messages).toEqual((await call("dagc_compress", { messages })).messages);
  });

  test.each([
    ["dagc_compress", { messages: "some text" }, /a list of message objects/],
    ["dagc_compress", { messages: { hello: 1 } }, /UNKNOWN_FORMAT.*list of messages/],
    ["dagc_compress", { messages, target_reduction: 50 }, /target_reduction/],
    ["dagc_compress", { messages, strictNoLoss: true }, /strictNoLoss/],
    ["dagc_get_original", { trace_id: "known" }, /both trace_id and index/],
    ["dagc_get_original", { trace_id: "known", index: 9999 }, /has \d+ messages, counted from 0/],
    ["dagc_get_original", { reference: 123456789012345 }, /Check it against the mark/],
    ["dagc_resolve_trace", { trace_id: "unknown" }, /Use the trace_id that dagc_compress returned/],
    ["dagc_frontier", { messages, budgets: [] }, /budgets/],
  ])("%s says what is wrong (%#)", (name, input, message) => expect(call(name, input)).rejects.toThrow(message));
});

test.skipIf(!hasRedis)("without its Redis it still compresses, and says that nothing was stored", async () => {
  const own = await startRedis();
  await own.stop();
  const { call } = await start({ DAGC_REDIS_URL: own.url, DAGC_REDIS_TRACE_TTL_S: "900" });
  expect((await call("dagc_compress", { messages })).warnings).toEqual([
    expect.stringMatching(/not stored.*ECONNREFUSED/),
  ]);

  const back = await startRedis(own.port);
  onTestFinished(back.stop);
  expect((await call("dagc_compress", { messages })).warnings).toBeUndefined();
  const { createClient } = await import("redis");
  const client = await createClient({ url: back.url }).connect();
  const ttls = await Promise.all((await client.keys("*")).map((key) => client.ttl(key)));
  client.destroy();
  expect(ttls.length).toBeGreaterThan(0);
  expect(ttls.filter((ttl) => ttl <= 0 || ttl > 900)).toEqual([]);
});

test("spans go where the OTEL variables say", async () => {
  const bodies = [];
  const backend = createServer(async (request, response) => {
    bodies.push(await text(request));
    response.end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void backend.close());
  await once(backend, "listening");
  const { call, client } = await start({
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${backend.address().port}`,
    OTEL_BSP_SCHEDULE_DELAY: "10",
  });
  await call("dagc_compress", { messages });
  await vi.waitFor(() => expect(bodies.join()).toContain("dagc.compress"), 60_000);
  expect(bodies.join()).toContain("dagc-mcp");
  expect(bodies.join()).not.toContain("process.command");
  await client.close();
});

test("bad settings stop it with one line, and harm no file", () => {
  const notes = join(folder, "notes.txt");
  writeFileSync(notes, "mine");
  for (const [env, cause] of [
    [{ DAGC_REDIS_URL: "redis://127.0.0.1", DAGC_REDIS_TRACE_TTL_S: "7d" }, "DAGC_REDIS_TRACE_TTL_S"],
    [{ DAGC_MCP_STORE_PATH: notes }, "notes.txt"],
    [{ DAGC_MCP_ANALYTICS_PATH: notes }, "choose a new file"],
  ]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [SERVER], { env, encoding: "utf8" });
    expect([status, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringContaining(cause)]]);
  }
  expect(readFileSync(notes, "utf8")).toBe("mine");
});
