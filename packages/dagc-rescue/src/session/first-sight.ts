import type { Entry, Passage, Sent } from "@dagc/core/engine";
import type { Terms } from "./options.js";
import type { Outbox } from "./outbox.js";

const REPEAT_MARK = "[the same result as the last identical call gave]";
/** A shorter result is quicker to read again than to look up. */
const SHORTEST_REPEAT = 100;
const NAMES_A_FILE = /\w\.[A-Za-z]\w{0,4}\b/;

/** Gives each result the form that it is first sent in, and keeps until a compaction. Nothing is lost by it. */
export class FirstSight {
  /** For each call, the newest result that was sent in full, and whether the one after it was a pointer. */
  readonly #results = new Map<string, { passage: Passage; pointedAt: boolean }>();
  readonly #markTokens: number;

  constructor({ settings }: Terms) {
    this.#markTokens = settings.counter.count(REPEAT_MARK);
  }

  send(entry: Entry, outbox: Outbox): Sent {
    const parts = new Map<number, string>();
    let { tokens } = entry;
    for (const passage of entry.passages) {
      if (this.#repeats(passage, outbox)) {
        parts.set(passage.part, REPEAT_MARK);
        tokens += this.#markTokens - passage.originalTokens;
      } else if (passage.reencoded && !passage.exactWhileFresh) {
        parts.set(passage.part, passage.text);
        tokens += passage.tokens - passage.originalTokens;
      }
    }
    return { edit: parts.size > 0 ? { parts } : undefined, tokens };
  }

  /** An agent that reads a file again, or asks a third time, wants to see it. */
  #repeats(passage: Passage, outbox: Outbox): boolean {
    const { call, passages, message } = passage.entry;
    if (!call || passage.kind !== "text" || passages.length > 1 || NAMES_A_FILE.test(call.arguments)) return false;
    const key = `${call.name} ${call.arguments}`;
    const last = this.#results.get(key);
    const isRepeat =
      last?.pointedAt === false &&
      last.passage.original === passage.original &&
      last.passage.blocks.every((block) => outbox.kept[block.index] > 0) &&
      passage.tokens >= SHORTEST_REPEAT &&
      !message.isError &&
      !passage.blocks.some(({ preserved }) => preserved);
    this.#results.set(key, isRepeat ? { ...last, pointedAt: true } : { passage, pointedAt: false });
    return isRepeat;
  }
}
