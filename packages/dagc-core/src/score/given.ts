import type { Ledger } from "../link/ledger.js";
import type { Entry } from "../link/model.js";

/** The last `rounds` rounds and the user's messages after them. With no round at all, the last message. */
export function newestEntries({ entries }: Ledger, rounds: number): Entry[] {
  let from = entries.length - 1;
  for (let at = from, left = rounds; at >= 0 && left > 0; at--) {
    if (entries[at].source !== "assistant") continue;
    from = at;
    left--;
  }
  return entries.slice(Math.max(0, from));
}

/** What is sent in any case: the instructions, the task and the newest turn. */
export function givenEntries(ledger: Ledger): Entry[] {
  const untouched = ledger.entries.filter(({ source }) => source === "instruction" || source === "task");
  return [...new Set([...untouched, ...newestEntries(ledger, 1)])];
}

/** Flags the facts that those messages show. They need no score. */
export function givenFacts(ledger: Ledger): Uint8Array {
  const { facts } = ledger;
  const given = new Uint8Array(facts.count).fill(1, 0, facts.outside);
  for (const { passages } of givenEntries(ledger)) {
    for (const { blocks } of passages) {
      const end = blocks[blocks.length - 1].endMention;
      for (let mention = blocks[0].firstMention; mention < end; mention++) given[facts.mentionFact[mention]] = 1;
    }
  }
  return given;
}
