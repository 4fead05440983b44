import { readPayload } from "@dagc/core";
import { listOfMessages, preambleTokens, type Settings, settingsFrom, tracedAsync } from "@dagc/core/engine";
import { BudgetTooSmallError, checkOptions, EXPECT, SPANS, type View } from "@dagc/types";
import { LRUCache } from "lru-cache";
import type { RecallOptions } from "../originals/excerpt.js";
import { ShadowBuffer } from "../originals/shadow-buffer.js";
import type { Step } from "./conversation.js";
import { Follower } from "./follower.js";
import { Followers } from "./followers.js";
import { isRecallTool } from "./giant-results.js";
import { type Overrides, SESSION_RULES, type SessionOptions, type Terms } from "./options.js";
import { pricesFor } from "./prices.js";
import { recordStep, reportOf, type SessionReport } from "./report.js";
import { originalsOf } from "./request-originals.js";
import { windowOf } from "./windows.js";

/** The preamble counts in steps of this share of `maxTokens`, so that a date in it does not move every compaction. */
const PREAMBLE_STEP = 1 / 64;
const PREAMBLE_CACHE_CHARS = 4_000_000;

interface Followed {
  follower: Follower;
  step: Step;
  terms: Terms;
}

/** Compresses the requests of running agents. One session serves any number of conversations, with no ids. */
export class Session {
  readonly #options: SessionOptions;
  readonly #settings: Settings;
  readonly #followers = new Followers();
  readonly #shadow: ShadowBuffer;
  /** Instructions and tool definitions come again with every request. */
  readonly #preambleCounts = new LRUCache<string, number>({
    maxSize: PREAMBLE_CACHE_CHARS,
    sizeCalculation: (_, text) => text.length + 1,
    memoMethod: (text) => this.#settings.counter.count(text),
  });

  constructor(options: SessionOptions = {}) {
    this.#settings = settingsFrom(options, SESSION_RULES);
    this.#options = { ...options };
    this.#shadow = new ShadowBuffer({ store: options.store });
  }

  /** Pass the whole history before every request, and send the messages that come back. */
  async compress<Message>(
    history: readonly Message[],
    overrides?: Overrides,
  ): Promise<{ messages: Message[]; report: SessionReport }> {
    const { payload, report } = await this.compressAny(listOfMessages(history), overrides);
    return { messages: payload, report };
  }

  /** The same for a request body, from which the model's window, its caching and the agent's tools are read. */
  compressAny<Payload>(
    payload: Payload,
    overrides: Overrides = {},
  ): Promise<{ payload: Payload; report: SessionReport }> {
    return tracedAsync(SPANS.compress, async (span) => {
      checkOptions(overrides, { maxTokens: EXPECT.count, format: EXPECT.anything, namespace: EXPECT.name });
      const reading = readPayload(payload, { format: overrides.format ?? this.#options.format });
      const preamble = preambleTokens(reading, { count: (text) => this.#preambleCounts.memo(text) });
      const maxTokens = overrides.maxTokens ?? this.#options.maxTokens ?? windowOf(reading);
      const { follower, step, terms } = await this.#follow(reading, preamble, maxTokens);
      if (step.failure) throw step.failure;

      const { payload: sent, origins } = reading.apply(follower.conversation.outbox.plan);
      const report = reportOf(follower, step, { ...reading, origins, preamble, prices: terms.prices });
      recordStep(span, report, step.compactedFrom && preamble + step.compactedFrom, reading.model);
      const { error } = await this.#shadowFor(overrides.namespace).keep(
        originalsOf(follower.conversation.outbox, reading.messages),
      );
      return { payload: sent as Payload, report: error ? { ...report, storeError: error } : report };
    });
  }

  /** The original that a mark's reference names: whole, by line range, or around the matches of a search. */
  recall(reference: string | number, options?: RecallOptions & Pick<Overrides, "namespace">): Promise<string> {
    return this.#shadowFor(options?.namespace).recall(reference, options);
  }

  /** Frees what the session holds in memory. Originals stay in the store, and what is sent does not change. */
  reset(): void {
    this.#followers.clear();
    this.#preambleCounts.clear();
  }

  async #follow(view: View, preamble: number, maxTokens = Number.POSITIVE_INFINITY): Promise<Followed> {
    const stride = Math.ceil(Math.min(PREAMBLE_STEP * maxTokens, Number.MAX_SAFE_INTEGER));
    const exactRoom = maxTokens - preamble;
    const rounded = await this.#followWithin(view, maxTokens - Math.ceil(preamble / stride) * stride);
    const isTight = rounded.step.failure !== undefined && rounded.terms.room < exactRoom;
    const followed = isTight ? await this.#followWithin(view, exactRoom) : rounded;
    const { failure } = followed.step;
    if (!(failure instanceof BudgetTooSmallError)) return followed;
    const needed = failure.smallestBudget + preamble;
    const what = this.#options.lossless
      ? "with lossless on, the history needs"
      : "the instructions, the task and the newest call need";
    throw new BudgetTooSmallError(`maxTokens is ${maxTokens}, but ${what} ${needed}`, needed);
  }

  async #followWithin(view: View, room: number): Promise<Followed> {
    const terms = this.#termsFor(view, room);
    const key = JSON.stringify({ ...terms, settings: undefined, options: undefined });
    const follower = this.#followers.take(key, view.messages) ?? new Follower(terms, key);
    const step = await follower.follow(view.messages);
    this.#followers.put(follower);
    return { follower, step, terms };
  }

  #termsFor(view: View, room: number): Terms {
    const options = this.#options;
    return {
      settings: this.#settings,
      options,
      room,
      prices: options.prices ?? pricesFor(view.caching),
      recallTool: view.tools?.find(({ name }) => isRecallTool(name))?.name ?? options.recallTool,
      historyOnServer: view.historyOnServer === true,
      reasoningBoundToPrefix: view.reasoningBoundToPrefix === true,
    };
  }

  #shadowFor(namespace: string | undefined): ShadowBuffer {
    return namespace === undefined ? this.#shadow : this.#shadow.namespaced(namespace);
  }
}

/**
 * Starts a session. It needs no options.
 * @example const { messages } = await createSession().compress(history);
 */
export const createSession = (options?: SessionOptions): Session => new Session(options);
