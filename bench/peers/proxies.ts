import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, printed, stop } from "../../apps/proxy/src/testing/programs.js";
import type { PythonPeer } from "./python.js";

export interface RunningProxy {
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
export async function startPlainProxy(upstream: string): Promise<RunningProxy> {
  const child = spawn(process.execPath, ["-e", PLAIN_PROXY, upstream]);
  const [, port] = await printed(child, /port (\d+)\n/);
  return { url: `http://127.0.0.1:${port}`, stop: () => stop(child) };
}

/** Headroom's proxy, offline and without its model. Nothing but a notice if it lacks its `proxy` extra. */
export async function startHeadroom({ python, env }: PythonPeer, upstream: string): Promise<RunningProxy | undefined> {
  const port = await freePort();
  const flags = "--no-telemetry --stateless --disable-kompress --no-rate-limit --no-subscription-tracking".split(" ");
  const upstreams = ["anthropic", "openai", "gemini"].flatMap((name) => [`--${name}-api-url`, upstream]);
  const args = ["-m", "headroom.cli", "proxy", "--port", `${port}`, ...flags, ...upstreams];
  const child = spawn(python, args, { env, stdio: "ignore" });
  const proxy = { url: `http://127.0.0.1:${port}`, stop: () => stop(child) };
  for (let waited = 0; waited < STARTUP_SECONDS && child.exitCode === null; waited++) {
    await sleep(1_000);
    if (await fetch(`${proxy.url}/livez`).catch(() => undefined)) return proxy;
  }
  await proxy.stop();
  console.warn("Headroom's proxy did not start, and is left out. It needs headroom-ai[proxy].");
  return undefined;
}
