import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** Whether to run the tests that need Redis. In CI they always run, and fail without it. */
export const hasRedis = Boolean(process.env.CI) || !spawnSync("redis-server", ["--version"]).error;
if (!hasRedis) console.warn("redis-server is not on PATH: skipping the tests that need it.");

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export interface RedisServer {
  url: string;
  port: number;
  process: ChildProcess;
  stop(): Promise<void>;
}

/** Starts an empty Redis on loopback. */
export async function startRedis(port?: number): Promise<RedisServer> {
  port ??= await freePort();
  const child = spawn("redis-server", ["--port", String(port), "--bind", "127.0.0.1", "--save", ""]);
  await new Promise<void>((resolve, reject) => {
    let log = "";
    child.stdout.on("data", (chunk) => {
      log += chunk;
      if (log.includes("Ready to accept")) resolve();
    });
    child.on("error", reject).on("exit", () => reject(new Error(`redis-server stopped: ${log}`)));
  });
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    process: child,
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
}
