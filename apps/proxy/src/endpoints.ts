import type { IncomingMessage, ServerResponse } from "node:http";
import type { Compressor } from "./compression/compressor.js";
import { readUpTo } from "./http/read-body.js";
import { sendError, sendJson } from "./http/respond.js";
import { pathOf } from "./routes.js";
import type { Stats } from "./stats/counts.js";
import { renderPage } from "./stats/page.js";

export const OWN_PATHS = /^\/dagc(\/|$)/;
export const HEALTH_PATH = "/dagc/health";

/** A call to the recall tool has a reference, a line range and a few words. */
const MAX_RECALL_BYTES = 64 * 2 ** 10;

export interface EndpointContext {
  compressor: Compressor;
  stats(): Promise<Stats>;
  namespaceOf(request: IncomingMessage): string;
}

async function recall(context: EndpointContext, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const body = await readUpTo(request, MAX_RECALL_BYTES);
  if (!Buffer.isBuffer(body)) {
    response.setHeader("connection", "close");
    return sendError(response, 413, `the arguments are over ${MAX_RECALL_BYTES} bytes`);
  }
  const namespace = context.namespaceOf(request);
  const { failure, text, isError } = await context.compressor.recall({ kind: "recall", namespace, input: `${body}` });
  if (failure) sendError(response, 503, failure.cause);
  else sendJson(response, 200, { text, isError });
}

/** Answers the paths under /dagc, which never go upstream. */
export async function serveOwn(context: EndpointContext, request: IncomingMessage, response: ServerResponse) {
  switch (`${request.method === "HEAD" ? "GET" : request.method} ${pathOf(request.url)}`) {
    case `GET ${HEALTH_PATH}`:
      return sendJson(response, 200, { status: "ok" });
    case "GET /dagc/stats":
      return sendJson(response, 200, await context.stats());
    case "POST /dagc/recall":
      return recall(context, request, response);
    case "GET /dagc": {
      const page = renderPage(await context.stats());
      response.writeHead(200, {
        "content-type": "text/html; charset=utf-8",
        "cache-control": "no-store",
        "content-security-policy":
          "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'",
      });
      return void response.end(page);
    }
    default:
      return sendError(response, 404, "it serves GET /dagc, /dagc/stats and /dagc/health, and POST /dagc/recall");
  }
}
