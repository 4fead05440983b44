import { createSession, type Session, type SessionOptions } from "@dagc/rescue";
import { DagcError } from "@dagc/types";
import type { TokenBudget } from "../budget/token-budget.js";
import { SPANS } from "../telemetry/names.js";
import { countFailure, markFailed, recordCompression, tracer } from "../telemetry/record.js";
import { ModelCall } from "./model-call.js";

/** A session's options, and these. */
export interface AdapterOptions extends Omit<SessionOptions, "format"> {
  /** Your own session, in place of one made from these options. Only `maxTokens` can be given beside it. */
  session?: Session;
  /** Charged with the input and output tokens that the provider reports. */
  budget?: TokenBudget;
  /** The name under which calls are charged and recorded. Default: "agent". */
  agent?: string;
  /** Told when compression failed and the original was sent. Default: a warning, once. */
  onError?(error: unknown): void;
}

export interface WithSession {
  readonly session: Session;
}

/** What all adapters do with a request. It holds nothing about any one conversation. */
export class Adapter {
  readonly session: Session;
  readonly budget: TokenBudget | undefined;
  readonly #agent: string;
  readonly #maxTokens: number | undefined;
  #onError: (error: unknown) => void;

  constructor({ session, budget, agent = "agent", onError, ...options }: AdapterOptions = {}) {
    const ignored = session && Object.keys(options).find((name) => name !== "maxTokens");
    if (ignored)
      throw new DagcError("INVALID_OPTION", `${ignored} has no effect beside session: give it to createSession`);
    this.session = session ?? createSession(options);
    this.budget = budget;
    this.#agent = agent;
    this.#maxTokens = session && options.maxTokens;
    this.#onError = onError ?? this.#warnOnce;
  }

  /** Compresses a request that is about to be sent. Rejects only when a strict budget is spent. */
  async start<Payload>(payload: Payload, format: string): Promise<ModelCall<Payload>> {
    this.budget?.assertAvailable(this.#agent);
    const sent = await tracer().startActiveSpan(SPANS.request, async (span) => {
      try {
        const { payload: compressed, report } = await this.#compress(payload, format);
        recordCompression(span, "request", this.#agent, report);
        return { payload: compressed as Payload, tokens: report.compressedTokens };
      } catch (error) {
        markFailed(span, error);
        countFailure("request", this.#agent);
        this.#onError(error);
        return { payload, tokens: 0 };
      } finally {
        span.end();
      }
    });
    return new ModelCall({ ...sent, format, agent: this.#agent, budget: this.budget });
  }

  /** What `start` would send, without charging or recording anything. */
  preview(payload: unknown, format: string): Promise<unknown> {
    return this.#compress(payload, format).then(
      (result) => result.payload,
      () => payload,
    );
  }

  #compress(payload: unknown, format: string): ReturnType<Session["compressAny"]> {
    return this.session.compressAny(payload, this.#maxTokens ? { format, maxTokens: this.#maxTokens } : { format });
  }

  #warnOnce(error: unknown): void {
    this.#onError = () => {};
    console.warn(`dagc sent a request uncompressed: ${error}. Pass onError to hear of further ones.`);
  }
}
