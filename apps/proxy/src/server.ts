import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { checkOptions, DagcError } from "@dagc/types";
import { openContext } from "./context.js";
import { handleRequest, handleUpgrade } from "./handler.js";
import { WebSocketOnlyRequest } from "./http/websocket.js";
import { PROXY_RULES, type ProxyOptions } from "./options.js";
import type { Stats } from "./stats/counts.js";

/** Longer than the 60 s of the usual load balancers, which answer 502 when the server closes first. */
const KEEP_ALIVE_MS = 75_000;
/** Within the 30 s that Kubernetes allows by default. */
const GRACE_MS = 25_000;
/** Agents send long metadata headers, and Node's 16 KiB is less than the providers take. */
const MAX_HEADER_BYTES = 128 * 2 ** 10;

export interface RunningProxy {
  /** The base URL for clients. */
  url: string;
  stats(): Promise<Stats>;
  /** Takes no new connection, and gives the requests under way `graceMs` to finish. Returns the final statistics. */
  close(graceMs?: number): Promise<Stats>;
}

async function listen(server: Server, options: ProxyOptions): Promise<string> {
  const { port = 0 } = options;
  // Node would take an empty host to mean every address.
  const host = options.host || "127.0.0.1";
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "the port is in use; choose another with --port" : message;
    throw new DagcError("INVALID_OPTION", `cannot listen on ${host}:${port}: ${cause}`);
  }
  const { address, port: taken } = server.address() as AddressInfo;
  const reachable = address === "0.0.0.0" || address === "::" ? "127.0.0.1" : address;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${taken}`;
}

/**
 * Starts a proxy in this process.
 * @example const proxy = await startProxy({ upstream: "https://api.openai.com" });
 */
export async function startProxy(options: ProxyOptions): Promise<RunningProxy> {
  const context = await openContext(checkOptions(options, PROXY_RULES));
  const working = new Set<Promise<void>>();
  const tunnels = new Set<Duplex>();
  const server = createServer({
    IncomingMessage: WebSocketOnlyRequest,
    keepAliveTimeout: KEEP_ALIVE_MS,
    maxHeaderSize: MAX_HEADER_BYTES,
  });
  server.on("request", (request, response) => {
    if (!server.listening) response.setHeader("connection", "close");
    response.once("close", () => server.listening || server.closeIdleConnections());
    const work = handleRequest(context, request, response)
      .catch((error: Error) => {
        context.log(`a request failed: ${error.message}`);
        if (!response.writableEnded) response.destroy();
      })
      .finally(() => working.delete(work));
    working.add(work);
  });
  server.on("upgrade", (request, client) => {
    tunnels.add(client.once("close", () => tunnels.delete(client)));
    handleUpgrade(context, request, client);
  });

  async function close(graceMs = GRACE_MS): Promise<Stats> {
    const deadline = setTimeout(() => {
      server.closeAllConnections();
      for (const client of tunnels) client.destroy();
    }, graceMs);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(deadline);
    await Promise.all(working);
    await context.close();
    return context.stats();
  }

  try {
    await context.compressor.start();
    const url = await listen(server, options);
    if (context.upstream.isAt((server.address() as AddressInfo).port)) {
      throw new DagcError("INVALID_OPTION", "the upstream is the proxy's own address; give the provider's base URL");
    }
    return { url, stats: context.stats, close };
  } catch (error) {
    server.close();
    await context.close();
    throw error;
  }
}
