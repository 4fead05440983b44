import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { referenceOf } from "@dagc/rescue";
import { describe, expect, onTestFinished, test } from "vitest";
import { conversation, historiesOf } from "./testing/conversation.js";
import { findProgram, freePort, printed, startRedis, startServer } from "./testing/programs.js";
import { CHAT, post, scriptedUpstream } from "./testing/setup.js";
import { sendJson } from "./testing/upstream.js";

const PATIENT = { timeout: 60_000 };
const TIGHT = ["--max-tokens", "8000"];
const tools = [{ type: "function", function: { name: "dagc_recall" } }];

async function kept(starting) {
  const program = await starting;
  onTestFinished(() => program.stop());
  return program;
}

async function chat({ url }, messages, headers?) {
  const response = await post(`${url}${CHAT}`, { model: "gpt-4o", tools, messages }, headers);
  expect([response.status, response.headers.get("x-dagc-passthrough")]).toEqual([200, null]);
  await response.text();
}

const statsOf = async ({ url }) => (await fetch(`${url}/dagc/stats`)).json();

test("a bad setting stops it with one line that names the cause", async () => {
  const { url } = await scriptedUpstream();
  const port = await freePort();
  for (const [args, cause] of [
    [[], "give --upstream"],
    [["--upstream", "localhost:1"], "starts with http"],
    [["--upstream", url, "--max-tokens", "lots"], "whole number"],
    [["--upstream", url, "--target-reduction", "50"], "a share from 0 to 1"],
    [["--upstream", url, "--port", new URL(url).port], "the port is in use"],
    [["--upstream", url, "--port", "99999"], "0 to 65535"],
    [["--upstream", url, "--store", import.meta.filename], "a folder for originals"],
    [["--upstream", url, "--guard-log", import.meta.dirname], "cannot write"],
    [["--upstream", `http://localhost:${port}/v1`, "--port", `${port}`], "the proxy's own address"],
  ]) {
    const { message } = await kept(startServer(args)).catch((error) => error);
    expect(message.trim().split("\n")).toEqual([expect.stringContaining(cause)]);
  }
});

test("an empty variable counts as not set", async () => {
  const { url } = await scriptedUpstream();
  const empty = { DAGC_HOST: "", DAGC_PORT: "", DAGC_STORE_PATH: "", DAGC_REDIS_URL: "" };
  const server = await kept(startServer(["--upstream", url], empty));
  await chat(server, conversation(0));
});

test("at SIGTERM it takes no new request, finishes the stream under way, and exits with 0", async () => {
  let stream: ServerResponse;
  const upstream = await scriptedUpstream({
    intercept(_seen, response) {
      stream = response;
      return response.writeHead(200).write("first ");
    },
  });
  const server = await kept(startServer([], { UPSTREAM_BASE_URL: upstream.url }));
  const response = await post(`${server.url}${CHAT}`, { messages: conversation(0) });
  const exited = once(server.child, "exit");
  server.child.kill("SIGTERM");
  await printed(server.child, /finishing/);
  await expect.poll(() => fetch(`${server.url}/dagc/health`).catch(() => "refused"), PATIENT).toBe("refused");
  stream.end("last");
  expect(await response.text()).toBe("first last");
  expect(await exited).toEqual([0, null]);
});

test("spans continue the caller's trace, and spans and metrics hold no text or key", async () => {
  const upstream = await scriptedUpstream();
  const collector = await scriptedUpstream({ intercept: (_seen, response) => sendJson(response, 200, {}) });
  const env = { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, OTEL_EXPORTER_OTLP_PROTOCOL: "http/json" };
  const server = await kept(startServer(["--upstream", upstream.url, ...TIGHT], env));
  const [traceId, parentSpanId] = ["1a".repeat(16), "2b".repeat(8)];
  await chat(server, conversation(12), { traceparent: `00-${traceId}-${parentSpanId}-01`, "x-api-key": "secret" });
  await server.stop("SIGTERM");

  const sent = (path) => JSON.parse(collector.seen.find(({ url }) => url === path).text);
  const [{ resource, scopeSpans }] = sent("/v1/traces").resourceSpans;
  const [compress, request] = scopeSpans[0].spans;
  expect(resource.attributes).toContainEqual({ key: "service.name", value: { stringValue: "dagc-proxy" } });
  expect(request).toMatchObject({ name: "dagc.proxy", traceId, parentSpanId });
  expect(request.attributes).toContainEqual({ key: "gen_ai.usage.output_tokens", value: { intValue: 5 } });
  expect(compress).toMatchObject({ name: "dagc.compress", traceId, parentSpanId: request.spanId });
  const { metrics } = sent("/v1/metrics").resourceMetrics[0].scopeMetrics[0];
  expect(metrics.find(({ name }) => name === "dagc.proxy.requests").sum.dataPoints[0].asDouble).toBe(1);
  expect(collector.seen.map(({ text }) => text).join()).not.toMatch(/secret|nightly/);
});

describe.skipIf(!findProgram("redis-server"))("with Redis", () => {
  const messages = conversation(24);
  const recall = async ({ url }, text) => (await post(`${url}/dagc/recall`, { reference: referenceOf(text) })).json();

  test("two replicas taking turns, one killed and restarted, send the same bytes as one", async () => {
    const [alone, shared] = [await scriptedUpstream(), await scriptedUpstream()];
    const redis = await kept(startRedis(await freePort()));
    const replica = () => kept(startServer(["--upstream", shared.url, "--redis", redis.url, ...TIGHT]));
    const [single, ...replicas] = await Promise.all([
      kept(startServer(["--upstream", alone.url, ...TIGHT])),
      replica(),
      replica(),
    ]);
    for (const [at, history] of historiesOf(messages).entries()) {
      if (at === 15) {
        await expect.poll(async () => (await statsOf(replicas[0])).counts.requests, PATIENT).toBe(at);
        await replicas[1].stop("SIGKILL");
        replicas[1] = await replica();
      }
      await chat(single, history);
      await chat(replicas[at % 2], history);
    }
    expect(shared.seen.map(({ text }) => text)).toEqual(alone.seen.map(({ text }) => text));

    const { counts } = await statsOf(single);
    expect(counts.compactions).toBeGreaterThan(1);
    const { requests, compactions, cacheHits } = counts;
    await expect
      .poll(() => statsOf(replicas[1]), PATIENT)
      .toMatchObject({ scope: "shared", counts: { requests, compactions, cacheHits } });
    const third = await replica();
    expect(await recall(third, messages[3].content)).toMatchObject({ text: messages[3].content });
  });

  test("Redis being away at the start, freezing and coming back empty fails no request", async () => {
    const upstream = await scriptedUpstream();
    const port = await freePort();
    const server = await kept(
      startServer(["--upstream", upstream.url, ...TIGHT], { DAGC_REDIS_URL: `redis://127.0.0.1:${port}` }),
    );
    const recalled = async () => {
      await chat(server, messages);
      return (await recall(server, messages[3].content)).text;
    };
    await chat(server, messages);
    expect(await statsOf(server)).toMatchObject({ scope: "stale" });

    const first = await kept(startRedis(port));
    await expect.poll(recalled, PATIENT).toBe(messages[3].content);
    await expect
      .poll(() => statsOf(server), PATIENT)
      .toMatchObject({ scope: "shared", counts: { requests: upstream.seen.length } });

    first.child.kill("SIGSTOP");
    await chat(server, messages);
    await first.stop();
    await chat(server, messages);
    await kept(startRedis(port));
    await expect.poll(recalled, PATIENT).toBe(messages[3].content);
    expect(new Set(upstream.seen.map(({ text }) => text)).size).toBe(1);
    expect(server.log()).toMatch(/Redis is away.*Redis is back/s);
  });
});
