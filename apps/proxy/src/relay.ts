import { Readable } from "node:stream";
import type { Compressor } from "./compression/compressor.js";
import { MAX_BODY_BYTES, type RewriteJob, type Rewritten } from "./compression/jobs.js";
import { decodeText } from "./http/decode.js";
import type { Exchange, Message, Reply } from "./http/exchange.js";
import { forNewBody, type Headers, signsBody } from "./http/headers.js";
import { readUpTo } from "./http/read-body.js";
import type { Log } from "./options.js";
import { type Outcome, resultOf, tokensOf } from "./outcome.js";
import { budgetFor, REJECTING_STATUSES, type Rejection, readRejection } from "./rejection.js";
import type { Route } from "./routes.js";
import { watchUsage } from "./stats/usage.js";

/** Some servers quote the whole request in their error. A longer one is not searched for its cause. */
const MAX_ERROR_BYTES = 4 * 2 ** 20;

export interface RelayContext {
  compressor: Compressor;
  dryRun: boolean;
  log: Log;
}

function withBeta(headers: Headers, beta: string | undefined): Headers {
  const present = headers["anthropic-beta"];
  if (!beta || present?.includes(beta)) return headers;
  return { ...headers, "anthropic-beta": present ? `${present},${beta}` : beta };
}

/** Takes one model request to the upstream: compressed if it can be, and a second time if that is turned down. */
export class Relay {
  readonly outcome: Outcome = { time: Date.now() };
  readonly #context: RelayContext;
  readonly #exchange: Exchange;
  readonly #route: Route;
  readonly #namespace: string;

  constructor(context: RelayContext, exchange: Exchange, route: Route, namespace: string) {
    this.#context = context;
    this.#exchange = exchange;
    this.#route = route;
    this.#namespace = namespace;
  }

  /** False for a body, on a path that we do not know, that turned out to hold no conversation. */
  get isModelRequest(): boolean {
    return Boolean(this.#route.format ?? this.outcome.measure ?? this.outcome.passthrough);
  }

  async run(): Promise<void> {
    const reply = await this.#fetch();
    this.outcome.status = reply.status;
    if (!this.isModelRequest) return this.#exchange.deliver(reply);
    const usage = watchUsage(reply.headers);
    await this.#exchange.deliver({ ...reply, headers: { ...reply.headers, ...this.#ownHeaders() } }, usage.write);
    this.outcome.usage = await usage.end();
  }

  async #fetch(): Promise<Reply> {
    const exchange = this.#exchange;
    const { headers } = exchange;
    const body = signsBody(headers) ? undefined : await readUpTo(exchange.request, MAX_BODY_BYTES);
    if (!body || body instanceof Readable) {
      const failure = body
        ? ({ passthrough: "tooLarge", cause: `the body is over ${MAX_BODY_BYTES} bytes` } as const)
        : ({ passthrough: "signed", cause: "a header signs the body" } as const);
      if (this.#route.format) this.#note({ failure });
      return exchange.send(body ? { headers, body } : exchange.untouched());
    }

    const encoding = headers["content-encoding"];
    const job: RewriteJob = { kind: "rewrite", body, encoding, route: this.#route, namespace: this.#namespace };
    const started = performance.now();
    const first = await this.#context.compressor.rewrite(job);
    this.outcome.compressionMs = performance.now() - started;
    this.#note(first);
    const reply = await exchange.send(this.#messageOf(job, first));
    if (this.#context.dryRun || !this.isModelRequest || !REJECTING_STATUSES.has(reply.status)) return reply;

    const complaint = await readUpTo(reply.body as Readable, MAX_ERROR_BYTES);
    const text = Buffer.isBuffer(complaint)
      ? await decodeText(complaint, reply.headers["content-encoding"], MAX_ERROR_BYTES).catch(() => "")
      : "";
    const second = await this.#repair(job, first, readRejection(reply.status, text), reply.status);
    if (!second) return { ...reply, body: complaint };
    if (complaint instanceof Readable) (reply.body as Readable).destroy();
    return exchange.send(this.#messageOf(job, second));
  }

  /** What to send in place of a rejected request, if anything stands a better chance. */
  async #repair(job: RewriteJob, first: Rewritten, rejection: Rejection, status: number) {
    const { compressor, log } = this.#context;
    if (rejection.kind === "other") {
      if (!first.body) return undefined;
      log(`the upstream answered ${status} to the compressed request; sending the original`);
      this.outcome.retry = "original";
      this.outcome.passthrough = "rejected";
      return {};
    }
    const tooLong = rejection.kind === "tooLong";
    if (tooLong && !first.measure) return undefined;
    const maxTokens = tooLong && first.measure ? budgetFor(first.measure.compressedTokens, rejection.fits) : undefined;
    const second = await compressor.rewrite({ ...job, repair: tooLong ? { maxTokens } : { staleThinking: true } });
    if (!second.body) {
      log(
        `the upstream answered ${status}, and the request cannot be repaired: ${second.failure?.cause ?? "nothing to cut"}`,
      );
      return undefined;
    }
    log(
      tooLong
        ? `the upstream found the request too long; retrying within ${maxTokens} tokens (--max-tokens ${maxTokens} saves the first try)`
        : "the upstream found stale thinking blocks; retrying with them dropped",
    );
    this.outcome.retry = rejection.kind;
    this.outcome.passthrough = second.failure?.passthrough;
    this.outcome.measure = second.measure;
    return second;
  }

  #messageOf(job: RewriteJob, { body, beta }: Rewritten): Message {
    const { headers } = this.#exchange;
    return body ? { headers: withBeta(forNewBody(headers), beta), body } : { headers, body: job.body };
  }

  #note({ measure, failure }: Rewritten): void {
    this.outcome.measure = measure;
    this.outcome.passthrough = failure?.passthrough;
    if (failure) this.#context.log(`a request went upstream as it came: ${failure.cause}`);
    if (measure?.storeError) this.#context.log(`originals were not saved: ${measure.storeError}`);
  }

  #ownHeaders(): Headers {
    const { passthrough, retry } = this.outcome;
    const tokens = tokensOf(this.outcome);
    return {
      "x-dagc-result": this.#context.dryRun ? "dry-run" : resultOf(this.outcome),
      ...(tokens && { "x-dagc-tokens-before": `${tokens.before}`, "x-dagc-tokens-after": `${tokens.after}` }),
      ...(passthrough && { "x-dagc-passthrough": passthrough }),
      ...(retry && { "x-dagc-retry": retry }),
    };
  }
}
