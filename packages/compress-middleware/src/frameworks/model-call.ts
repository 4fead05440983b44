import { countTokens } from "@dagc/core";
import { isStaleThinking, withoutReasoning } from "@dagc/core/intercept";
import { BudgetExceededError } from "../budget/budget-exceeded-error.js";
import type { TokenBudget } from "../budget/token-budget.js";

/** What a reply, or one event of a stream, tells of the call's cost. */
export interface Usage {
  /** All input tokens, cached ones included. */
  input?: number;
  output?: number;
  /** What the model wrote. It is counted only if the provider reports no output tokens. */
  written?: unknown;
}

interface Sent<Payload> {
  payload: Payload;
  /** The payload's size by our own count. */
  tokens: number;
  format: string;
  agent: string;
  budget: TokenBudget | undefined;
}

/** One compressed request, from sending it to charging for it. */
export class ModelCall<Payload> {
  readonly payload: Payload;
  readonly #sent: Sent<Payload>;
  readonly #written: unknown[] = [];
  #input: number | undefined;
  #output: number | undefined;

  constructor(sent: Sent<Payload>) {
    this.payload = sent.payload;
    this.#sent = sent;
  }

  /** A payload that mends this error. A conversation that began without dagc holds thinking signed for other bytes. */
  repairFor(error: unknown): Payload | undefined {
    const isStale = error instanceof Error && isStaleThinking(error.message);
    return isStale ? (withoutReasoning(this.payload, this.#sent.format) as Payload) : undefined;
  }

  async send<Reply>(post: (payload: Payload) => PromiseLike<Reply> | Reply): Promise<Reply> {
    try {
      return await post(this.payload);
    } catch (error) {
      const repaired = this.repairFor(error);
      if (!repaired) throw error;
      return post(repaired);
    }
  }

  /** Sends the request and charges for its reply, which rides on the error of a budget that it overdraws. */
  async complete<Reply>(
    post: (payload: Payload) => PromiseLike<Reply> | Reply,
    usageOf: (reply: Reply) => Usage,
  ): Promise<Reply> {
    const reply = await this.send(post);
    this.note(usageOf(reply));
    this.charge(reply);
    return reply;
  }

  /** Sends the request and passes its events on, charging when they end or the caller leaves. */
  async *stream<Event>(
    post: (payload: Payload) => PromiseLike<AsyncIterable<Event>> | AsyncIterable<Event>,
    usageOf: (event: Event) => Usage,
  ): AsyncGenerator<Event> {
    // A lazy stream reports a refused request on its first event.
    const { events, first } = await this.send(async (payload) => {
      const opened = (await post(payload))[Symbol.asyncIterator]();
      return { events: opened, first: await opened.next() };
    });
    try {
      for (let next = first; !next.done; next = await events.next()) {
        this.note(usageOf(next.value));
        yield next.value;
      }
    } finally {
      this.chargeStream();
      await events.return?.();
    }
  }

  /** Providers report running totals, and some frameworks put 0 for what was not reported. */
  note({ input, output, written }: Usage): void {
    if (input) this.#input = input;
    if (output) this.#output = output;
    if (written && this.#sent.budget) this.#written.push(written);
  }

  charge(reply?: unknown): void {
    const { budget, agent, tokens } = this.#sent;
    const asText = (written: unknown): string => (typeof written === "string" ? written : JSON.stringify(written));
    budget?.consume(
      agent,
      (this.#input ?? tokens) + (this.#output ?? countTokens(this.#written.map(asText).join(""))),
      reply,
    );
  }

  /** A stream is with the caller already, so one that overdraws the budget stops only the next call. */
  chargeStream(): void {
    try {
      this.charge();
    } catch (error) {
      if (!(error instanceof BudgetExceededError)) throw error;
    }
  }
}
