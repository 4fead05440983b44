import { LRUCache } from "lru-cache";
import { findGrown, findRewritten } from "./recognise.js";
import { lengthOf, type Transcript } from "./transcript.js";

const MAX_CONVERSATIONS = 1_000;
/** In characters: about a hundred conversations that each fill a window of 200,000 tokens. */
const MAX_TOTAL_LENGTH = 64_000_000;
/** What a message costs beyond its text, so that many empty ones are bounded too. */
const MESSAGE_OVERHEAD = 200;

interface Shadow extends Transcript {
  key: string | number;
  scope: string;
}

/** The last request of each recent conversation. The least recently seen give way first. */
export class Shadows {
  readonly #shadows = new LRUCache<string | number, Shadow>({
    max: MAX_CONVERSATIONS,
    maxSize: MAX_TOTAL_LENGTH,
    sizeCalculation: (shadow) => lengthOf(shadow) + (shadow.messages.length + 1) * MESSAGE_OVERHEAD,
  });
  #unnamed = 0;

  /** Remembers a request, and gives back the one before it in its conversation. */
  swap(request: Transcript, conversationId: string | undefined, scope: string): Transcript | undefined {
    const named = conversationId === undefined ? undefined : keyOf(conversationId, scope);
    const previous = named === undefined ? this.#recognise(request, scope) : this.#shadows.get(named);
    const key = named ?? previous?.key ?? this.#unnamed++;
    this.#shadows.set(key, { instructions: request.instructions, messages: request.messages, key, scope });
    return previous && { instructions: previous.instructions, messages: previous.messages };
  }

  forget(conversationId: string, scope: string): void {
    this.#shadows.delete(keyOf(conversationId, scope));
  }

  #recognise(request: Transcript, scope: string): Shadow | undefined {
    const unnamed: Shadow[] = [];
    this.#shadows.forEach((shadow) => {
      if (typeof shadow.key === "number" && shadow.scope === scope) unnamed.push(shadow);
    });
    const grown = findGrown(request, unnamed);
    // A request grows by one round. A longer leap may be a rewrite that happens to start like another conversation.
    const added = request.messages.slice(grown?.messages.length);
    if (grown && added.filter(({ role }) => role === "assistant").length <= 1) return grown;
    return findRewritten(request, unnamed) ?? grown;
  }
}

function keyOf(conversationId: string, scope: string): string {
  return `${scope.length}:${scope}${conversationId}`;
}
