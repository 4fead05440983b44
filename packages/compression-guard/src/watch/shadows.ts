import { LRUCache } from "lru-cache";
import { findGrown, findRewritten, isOpening } from "./recognise.js";
import { lengthOf, sameMessage, type Transcript, textOf } from "./transcript.js";

const MAX_CONVERSATIONS = 1_000;
/** In characters: about a hundred conversations that each fill a window of 200,000 tokens. */
const MAX_TOTAL_LENGTH = 64_000_000;
/** What a message costs beyond its text, so that many empty ones are bounded too. */
const MESSAGE_OVERHEAD = 200;

/** The start of a conversation's first message sorts it among a few others. */
const OPENING_LENGTH = 200;

interface Shadow extends Transcript {
  key: string | number;
  scope: string;
  /** Only of a conversation without an id. */
  opening?: string;
}

/** The last request of each recent conversation. The least recently seen give way first. */
export class Shadows {
  readonly #byOpening = new Map<string, Set<Shadow>>();
  readonly #shadows = new LRUCache<string | number, Shadow>({
    max: MAX_CONVERSATIONS,
    maxSize: MAX_TOTAL_LENGTH,
    sizeCalculation: (shadow) => lengthOf(shadow) + (shadow.messages.length + 1) * MESSAGE_OVERHEAD,
    onInsert: (shadow) => {
      const { opening } = shadow;
      if (opening !== undefined) this.#byOpening.set(opening, (this.#byOpening.get(opening) ?? new Set()).add(shadow));
    },
    dispose: (shadow) => {
      const alike = this.#byOpening.get(shadow.opening ?? "");
      if (alike?.delete(shadow) && alike.size === 0) this.#byOpening.delete(shadow.opening ?? "");
    },
  });
  #unnamed = 0;

  /** Remembers a request, and gives back the one before it in its conversation. */
  swap(request: Transcript, conversationId: string | undefined, scope: string): Transcript | undefined {
    const { instructions, messages } = request;
    if (conversationId !== undefined) {
      const key = keyOf(conversationId, scope);
      const previous = this.#shadows.get(key);
      this.#shadows.set(key, { instructions, messages, startsMidway: startsMidway(request, previous), key, scope });
      return previous;
    }
    const first = messages.find(({ role }) => role === "user");
    const opening = keyOf(first ? textOf(first).slice(0, OPENING_LENGTH) : "", scope);
    const previous = this.#recognise(request, scope, opening);
    const key = previous?.key ?? this.#unnamed++;
    this.#shadows.set(key, {
      instructions,
      messages,
      startsMidway: startsMidway(request, previous),
      key,
      scope,
      opening,
    });
    return previous;
  }

  forget(conversationId: string, scope: string): void {
    this.#shadows.delete(keyOf(conversationId, scope));
  }

  #recognise(request: Transcript, scope: string, opening: string): Shadow | undefined {
    const grown = findGrown(request, [...(this.#byOpening.get(opening) ?? [])]);
    // A request grows by one round. A longer leap may be a rewrite that happens to start like another conversation.
    const replies = request.messages.slice(grown?.messages.length).filter(({ role }) => role === "assistant");
    if ((grown && replies.length <= 1) || isOpening(request)) return grown;
    const unnamed = [...this.#shadows.values()].filter((shadow) => shadow.opening && shadow.scope === scope);
    return findRewritten(request, unnamed) ?? grown;
  }
}

function startsMidway({ messages: [first] }: Transcript, previous: Transcript | undefined): boolean | undefined {
  const at = first && previous ? previous.messages.findIndex((message) => sameMessage(message, first)) : -1;
  return at === 0 ? previous?.startsMidway : at > 0;
}

function keyOf(name: string, scope: string): string {
  return `${scope.length}:${scope}${name}`;
}
