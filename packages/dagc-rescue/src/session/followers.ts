import type { ViewMessage } from "@dagc/types";
import { LRUCache } from "lru-cache";
import type { Follower } from "./follower.js";

/** The tokens of history that a session holds, over all its conversations: roughly 200 MB. */
const MOST_TOKENS = 4_000_000;
/** What an empty conversation weighs. */
const LEAST_TOKENS = 4_000;

/** A session's only state. Losing an entry costs time, and changes nothing that is sent. */
export class Followers {
  readonly #cache = new LRUCache<Follower, Follower>({
    maxSize: MOST_TOKENS,
    sizeCalculation: ({ conversation }) => Math.min(MOST_TOKENS, LEAST_TOKENS + Math.ceil(conversation.ledger.tokens)),
  });

  /** Takes out the longest conversation that `messages` continue, so that no concurrent request can change it. */
  take(key: string, messages: readonly ViewMessage[]): Follower | undefined {
    let best: Follower | undefined;
    for (const follower of this.#cache.values()) {
      const isLonger = follower.length > (best?.length ?? 0);
      if (isLonger && follower.key === key && follower.isContinuedBy(messages)) best = follower;
    }
    if (best) this.#cache.delete(best);
    return best;
  }

  put(follower: Follower): void {
    this.#cache.set(follower, follower);
  }

  clear(): void {
    this.#cache.clear();
  }
}
