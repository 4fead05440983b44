import { createHash, type Hash } from "node:crypto";
import type { ViewMessage } from "@dagc/types";
import { Conversation, type Step } from "./conversation.js";
import type { Terms } from "./options.js";
import { costOf } from "./prices.js";
import { hashMessages, sameMessage } from "./same-message.js";

/** The input cost of the messages, in plain input tokens, with the provider's caching on both sides. */
export interface Cost {
  sent: number;
  uncompressed: number;
}

/**
 * Keeps one conversation in step with the histories that a caller passes. A request is taken to have been sent before
 * each of the model's turns, so a follower that gets a history at once takes the steps of one that saw it grow.
 */
export class Follower {
  readonly conversation: Conversation;
  /** Stands for the terms, which must be the same for a history to continue this one. */
  readonly key: string;
  /** The messages that were taken in. */
  length = 0;
  /** The cost of all requests before the newest. */
  readonly earlierCost: Cost = { sent: 0, uncompressed: 0 };
  readonly #terms: Terms;
  /** The newest messages are held for comparison. For those that the conversation forgot, only a hash is. */
  #held: ViewMessage[] = [];
  readonly #forgotten: Hash = createHash("sha256");
  #generation = 0;
  #cachedOriginalTokens = 0;
  #step?: Step;

  constructor(terms: Terms, key: string) {
    this.conversation = new Conversation(terms);
    this.#terms = terms;
    this.key = key;
  }

  /** Whether `messages` repeat the last request, or go on from it with the model's answer. */
  isContinuedBy(messages: readonly ViewMessage[]): boolean {
    const { length } = this;
    if (messages.length < length || (messages.length > length && messages[length].role !== "assistant")) return false;
    const start = length - this.#held.length;
    // From the end, where conversations that share their instructions differ.
    for (let at = length - 1; at >= start; at--) if (!sameMessage(messages[at], this.#held[at - start])) return false;
    return start === 0 || hashMessages(messages.slice(0, start)).digest("hex") === this.#forgotten.copy().digest("hex");
  }

  async follow(messages: readonly ViewMessage[]): Promise<Step> {
    for (const message of messages.slice(this.length)) {
      if (message.role === "assistant" && this.length > 0) {
        await this.#takeStep(messages);
        this.#noteAnswered();
      }
      this.conversation.append(message);
      this.#held.push(message);
      this.length++;
      this.#step = undefined;
    }
    return this.#takeStep(messages);
  }

  /** What the newest request costs. */
  get cost(): Cost {
    const { outbox, originalTokens } = this.conversation;
    const { prices } = this.#terms;
    return {
      sent: costOf(outbox.tokens, outbox.tokensBefore(outbox.cachedEntries), prices),
      uncompressed: costOf(originalTokens, this.#cachedOriginalTokens, prices),
    };
  }

  async #takeStep(messages: readonly ViewMessage[]): Promise<Step> {
    this.#step ??= await this.conversation.step(messages);
    if (this.conversation.generation > this.#generation) {
      this.#generation = this.conversation.generation;
      hashMessages(this.#held, this.#forgotten);
      this.#held = [];
    }
    return this.#step;
  }

  #noteAnswered(): void {
    const { sent, uncompressed } = this.cost;
    this.earlierCost.sent += sent;
    this.earlierCost.uncompressed += uncompressed;
    this.#cachedOriginalTokens = this.conversation.originalTokens;
    this.conversation.noteAnswered();
  }
}
