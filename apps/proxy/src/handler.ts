import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { type EndpointContext, HEALTH_PATH, OWN_PATHS, serveOwn } from "./endpoints.js";
import { refusalOf } from "./http/access.js";
import { Exchange } from "./http/exchange.js";
import { sendError } from "./http/respond.js";
import type { Upstream } from "./http/upstream.js";
import { refuseUpgrade, tunnel } from "./http/websocket.js";
import type { Outcome } from "./outcome.js";
import { Relay, type RelayContext } from "./relay.js";
import { pathOf, routeOf } from "./routes.js";
import type { Counts } from "./stats/counts.js";

export interface Context extends RelayContext, EndpointContext {
  upstream: Upstream;
  allowedHosts: readonly string[];
  count(counts: Counts): void;
  record(request: IncomingMessage, outcome: Outcome): Promise<void>;
}

async function forward(context: Context, exchange: Exchange, response: ServerResponse): Promise<void> {
  const { request, target, signal } = exchange;
  const route = routeOf(request, target.path);
  const relay = route && new Relay(context, exchange, route, context.namespaceOf(request));
  try {
    await (relay ? relay.run() : exchange.deliver(await exchange.send(exchange.untouched())));
  } catch (error) {
    if (!signal.aborted && !request.socket.destroyed) {
      const { message, code } = error as NodeJS.ErrnoException;
      const problem = `no answer from ${target.origin}: ${message || code}`;
      context.log(problem);
      if (relay) relay.outcome.status = 502;
      if (response.headersSent) response.destroy();
      else sendError(response, 502, problem);
    }
  }
  if (relay?.isModelRequest && !route?.counting) await context.record(request, relay.outcome);
  else context.count({ otherRequests: 1 });
}

export async function handleRequest(context: Context, request: IncomingMessage, response: ServerResponse) {
  const path = pathOf(request.url);
  // A load balancer's probe may name any host.
  const refusal = path === HEALTH_PATH ? undefined : refusalOf(request.headers, context.allowedHosts);
  if (refusal) return sendError(response, 403, refusal);
  if (OWN_PATHS.test(path)) return serveOwn(context, request, response);
  const target = context.upstream.targetOf(request.url as string);
  if (!target) return sendError(response, 404, "no upstream serves this path; use the proxy as the client's base URL");
  return forward(context, new Exchange(request, response, target), response);
}

export function handleUpgrade(context: Context, request: IncomingMessage, client: Duplex): void {
  client.on("error", () => client.destroy());
  const target = context.upstream.targetOf(request.url as string);
  if (refusalOf(request.headers, context.allowedHosts)) refuseUpgrade(client, 403);
  else if (!target) refuseUpgrade(client, 404);
  // Responses over a WebSocket would not be compressed. At this status, Codex falls back to HTTP.
  else if (pathOf(request.url).endsWith("/responses")) refuseUpgrade(client, 426);
  else {
    context.count({ otherRequests: 1 });
    tunnel(request, client, target);
  }
}
