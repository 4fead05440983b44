import { LRUCache } from "lru-cache";
import type { Turn } from "./cache.js";
import { addCounts, type Counts, type Stats } from "./counts.js";

/** Where the statistics are kept. No method fails. */
export interface Ledger {
  add(counts: Counts): void;
  read(): Promise<Pick<Stats, "scope" | "counts">>;
  /** Returns a conversation's latest turn and forgets it. */
  takeTurn(key: string): Promise<Turn | undefined>;
  putTurn(key: string, turn: Turn): void;
  close(): Promise<void>;
}

/** About 4 MB. */
const MAX_CONVERSATIONS = 10_000;

export function memoryLedger(): Ledger {
  const counts: Counts = {};
  const turns = new LRUCache<string, Turn>({ max: MAX_CONVERSATIONS });
  return {
    add: (more) => addCounts(counts, more),
    read: async () => ({ scope: "process", counts: { ...counts } }),
    async takeTurn(key) {
      const turn = turns.get(key);
      turns.delete(key);
      return turn;
    },
    putTurn: (key, turn) => turns.set(key, turn),
    close: async () => {},
  };
}
