import type { IncomingMessage, ServerResponse } from "node:http";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { endToEnd, type Headers } from "./headers.js";
import { copyOf } from "./read-body.js";
import type { Target } from "./upstream.js";

export interface Message {
  headers: Headers;
  body?: Uint8Array | Readable;
}

export interface Reply {
  status: number;
  headers: Headers;
  body: Buffer | Readable;
}

/** One client request on its way to the upstream and back. A client that hangs up cancels it. */
export class Exchange {
  readonly request: IncomingMessage;
  /** Those of the request that go upstream. */
  readonly headers: Headers;
  readonly target: Target;
  readonly #response: ServerResponse;
  readonly #hangUp = new AbortController();

  constructor(request: IncomingMessage, response: ServerResponse, target: Target) {
    this.request = request;
    this.headers = endToEnd(request.headers);
    this.target = target;
    this.#response = response;
    response.once("close", () => {
      if (!response.writableFinished) this.#hangUp.abort();
    });
  }

  get signal(): AbortSignal {
    return this.#hangUp.signal;
  }

  /** The request as it came, to be streamed. */
  untouched(): Message {
    const { headers } = this.request;
    const hasBody = "content-length" in headers || "transfer-encoding" in headers;
    return { headers: this.headers, body: hasBody ? copyOf(this.request) : undefined };
  }

  async send({ headers, body }: Message): Promise<Reply> {
    const { dispatcher, origin, path } = this.target;
    const method = this.request.method as string;
    const reply = await dispatcher.request({ origin, path, method, headers, body, signal: this.signal });
    return { status: reply.statusCode, headers: reply.headers, body: reply.body };
  }

  /** Passes each chunk on as it arrives, and then shows it to `watch`. A reply that breaks off breaks off here too. */
  async deliver({ status, headers, body }: Reply, watch?: (chunk: Buffer) => void): Promise<void> {
    this.#response.writeHead(status, endToEnd(headers));
    if (Buffer.isBuffer(body)) return void this.#response.end(body);
    // A stream's first event may be a long time coming.
    if (body.readableLength === 0) this.#response.flushHeaders();
    const piped = pipeline(body, this.#response);
    if (watch) body.on("data", watch);
    await piped.catch(() => {});
  }
}
