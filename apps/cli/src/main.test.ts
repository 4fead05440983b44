import { execFile } from "node:child_process";
import { createServer } from "node:http";
import { devNull } from "node:os";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../proxy/src/testing/listen.js";

const BIN = resolve(import.meta.dirname, "../bin/dagc.js");
const HISTORY = resolve(import.meta.dirname, "../../../docs/examples/history.json");
const compress = (env) => promisify(execFile)(process.execPath, [BIN, "compress", HISTORY], { env });

async function backend(status) {
  const bodies = [];
  const { url, close } = await listen(
    createServer(async (request, response) => {
      bodies.push(await text(request));
      response.writeHead(status).end("{}");
    }),
  );
  onTestFinished(close);
  return { bodies, env: { OTEL_EXPORTER_OTLP_ENDPOINT: url, OTEL_EXPORTER_OTLP_PROTOCOL: "http/json" } };
}

test("a command sends its spans where the OTEL variables say, before it ends", async () => {
  const { bodies, env } = await backend(200);
  await compress(env);
  const [{ resource, scopeSpans }] = JSON.parse(bodies[0]).resourceSpans;
  expect(resource.attributes).toContainEqual({ key: "service.name", value: { stringValue: "dagc" } });
  expect(scopeSpans[0].spans.map(({ name }) => name)).toEqual(["dagc.compress"]);
});

test("a backend that refuses the spans costs one line, and not the result", async () => {
  const { stdout, stderr } = await compress((await backend(401)).env);
  expect(stdout).toBe((await compress({})).stdout);
  expect(stderr).toMatch(/\ndagc: telemetry was not sent: .*\n$/);
});

test("without the variables, the SDK is not loaded", async () => {
  const { stderr } = await compress({ NODE_DEBUG: "esm" });
  expect(stderr).toContain("compress/run.js");
  expect(stderr).not.toContain("sdk-node");
});

test("workers send their spans too", async () => {
  const { bodies, env } = await backend(200);
  const running = promisify(execFile)(process.execPath, [BIN, "compress", "-", "--jobs", "2", "-o", devNull], { env });
  running.child.stdin.end(`${JSON.stringify({ padding: "x".repeat(1e6), messages: [] })}\n`.repeat(6));
  await running;
  expect(bodies.join().match(/"name":"dagc.compress"/g)).toHaveLength(6);
});
