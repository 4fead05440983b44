import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, printed, stop } from "../src/testing/programs.js";

export interface Peer {
  url: string;
  stop(): Promise<unknown>;
}

const STARTUP_SECONDS = 90;

const PLAIN_PROXY = `
const http = require("node:http");
const server = http.createServer((request, response) => {
  const { method, headers, url } = request;
  request.pipe(http.request(process.argv[1] + url, { method, headers }, (reply) => {
    reply.pipe(response.writeHead(reply.statusCode, reply.headers));
  }));
});
server.keepAliveTimeout = 0;
server.listen(0, "127.0.0.1", () => console.log("port " + server.address().port));`;

/** Pipes bytes both ways and does nothing else. */
export async function startPlainProxy(upstream: string): Promise<Peer> {
  const child = spawn(process.execPath, ["-e", PLAIN_PROXY, upstream]);
  const [, port] = await printed(child, /port (\d+)\n/);
  return { url: `http://127.0.0.1:${port}`, stop: () => stop(child) };
}

/** Headroom's proxy, offline and without its model, if DAGC_PYTHON has `headroom-ai[proxy]`. */
export async function startHeadroom(upstream: string): Promise<Peer | undefined> {
  const { DAGC_PYTHON, PATH } = process.env;
  if (!DAGC_PYTHON) return undefined;
  const HOME = mkdtempSync(join(tmpdir(), "dagc-bench-"));
  const port = await freePort();
  const flags = "--no-telemetry --stateless --disable-kompress --no-rate-limit --no-subscription-tracking".split(" ");
  const upstreams = ["anthropic", "openai", "gemini"].flatMap((name) => [`--${name}-api-url`, upstream]);
  const offline = { HEADROOM_OFFLINE: "1", HF_HUB_OFFLINE: "1", LITELLM_LOCAL_MODEL_COST_MAP: "True" };
  const child = spawn(DAGC_PYTHON, ["-m", "headroom.cli", "proxy", "--port", `${port}`, ...flags, ...upstreams], {
    env: { PATH, HOME, ...offline },
    stdio: "ignore",
  });
  const peer = {
    url: `http://127.0.0.1:${port}`,
    stop: () => stop(child).then(() => rmSync(HOME, { recursive: true })),
  };
  for (let waited = 0; waited < STARTUP_SECONDS && child.exitCode === null; waited++) {
    await sleep(1_000);
    if (await fetch(`${peer.url}/livez`).catch(() => undefined)) return peer;
  }
  await peer.stop();
  console.warn("Headroom's proxy did not start, and is left out. It needs headroom-ai[proxy].");
  return undefined;
}
