import { tracedAsync } from "@dagc/core/engine";
import { createSession, type Session, type SessionOptions } from "@dagc/rescue";
import { checkOptions, EXPECT, refuseOptionsBeside } from "@dagc/types";
import { BUDGET, type TokenBudget } from "../budget/token-budget.js";
import { SPANS } from "../telemetry/names.js";
import { countFailure, recordCompression } from "../telemetry/record.js";
import { ModelCall } from "./model-call.js";

/** A session's options, and these. */
export interface AdapterOptions extends Omit<SessionOptions, "format"> {
  /** Your own session, in place of one made from these options. Only `maxTokens` can be given beside it. */
  session?: Session;
  /** Charged with the input and output tokens that the provider reports. */
  budget?: TokenBudget;
  /** The name under which calls are charged and recorded. Default: "agent". */
  agent?: string;
  /**
   * Told when the original is sent because compression failed, and when the store failed. If it throws, the call fails.
   * Default: a warning, once for each kind of failure.
   */
  onError?(error: unknown): void;
}

export interface WithSession {
  readonly session: Session;
}

const RULES = {
  session: EXPECT.having("compressAny", "a session from createSession"),
  budget: BUDGET,
  agent: EXPECT.name,
  onError: EXPECT.function,
  maxTokens: EXPECT.count,
};

/** What all adapters do with a request. It holds nothing about any one conversation. */
export class Adapter {
  readonly session: Session;
  readonly budget: TokenBudget | undefined;
  readonly #agent: string;
  readonly #maxTokens: number | undefined;
  readonly #onError: ((error: unknown) => void) | undefined;
  readonly #warned = new Set<unknown>();

  constructor({ session, budget, agent = "agent", onError, maxTokens, ...options }: AdapterOptions = {}) {
    checkOptions({ session, budget, agent, onError, maxTokens }, RULES);
    if (session) refuseOptionsBeside("session", options);
    this.session = session ?? createSession({ ...options, maxTokens });
    this.budget = budget;
    this.#agent = agent;
    this.#maxTokens = maxTokens;
    this.#onError = onError;
  }

  /** Compresses a request that is about to be sent. Rejects when a strict budget is spent. */
  async start<Payload>(payload: Payload, format: string): Promise<ModelCall<Payload>> {
    this.budget?.assertAvailable(this.#agent);
    const sent = await tracedAsync(SPANS.request, async (span) => {
      const { payload: compressed, report } = await this.#compress(payload, format);
      recordCompression(span, "request", this.#agent, report);
      return { payload: compressed as Payload, tokens: report.compressedTokens, storeError: report.storeError };
    }).catch((error: unknown) => {
      countFailure("request", this.#agent);
      this.#report(error, "sent a request uncompressed");
      return { payload, tokens: 0, storeError: undefined };
    });
    if (sent.storeError) this.#report(sent.storeError, "may not have stored what it cut");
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
    return this.session.compressAny(payload, { format, maxTokens: this.#maxTokens });
  }

  #report(error: unknown, outcome: string): void {
    const kind: unknown = Object(error).code;
    if (this.#onError) this.#onError(error);
    else if (!this.#warned.has(kind)) console.warn(`dagc ${outcome}. Pass onError to hear of it each time. ${error}`);
    this.#warned.add(kind);
  }
}
