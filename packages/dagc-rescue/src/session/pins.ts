import { type Block, blocksOf, type Entry, type Ledger } from "@dagc/core/engine";
import { appendixFor } from "../rescue/appendix.js";
import { cutEvidence, mentionsIn, PIN_ROUNDS } from "../rescue/mentions.js";
import { describeRescue, type Rescue } from "../rescue/report.js";
import type { Outbox } from "./outbox.js";

export interface Need {
  value: string;
  evidence: Block[];
}

/** What a conversation holds on to for a few rounds: evidence for mentioned values, and recalled originals. */
export class Pins {
  /** Values that were mentioned since the last request, and pinned blocks, each with the round of its last mention. */
  readonly #mentioned = new Map<string, number>();
  readonly #pinned = new Map<string | Entry, { blocks: Block[]; round: number }>();

  noteMentions(entry: Entry): void {
    const { round } = entry.turn;
    for (const value of mentionsIn(entry)) {
      const pin = this.#pinned.get(value);
      if (pin) pin.round = round;
      else this.#mentioned.set(value, round);
    }
  }

  pinRecalled(entry: Entry): void {
    for (const passage of entry.passages) passage.exactWhileFresh = true;
    this.#pinned.set(entry, { blocks: [...blocksOf(entry)], round: entry.turn.round });
  }

  /** Lets old pins fade, and flags the blocks of the others for the next compaction. */
  refresh({ round }: Ledger): void {
    for (const [key, pin] of this.#pinned) {
      for (const block of pin.blocks) block.pinned = false;
      if (round - pin.round >= PIN_ROUNDS) this.#pinned.delete(key);
    }
    for (const { blocks } of this.#pinned.values()) for (const block of blocks) block.pinned = true;
  }

  /** Pins the evidence for the new mentions, and gives all pinned evidence that is not being sent. */
  needs(ledger: Ledger, outbox: Outbox): Need[] {
    for (const [value, round] of this.#mentioned) {
      if (ledger.round - round >= PIN_ROUNDS) continue;
      const blocks = cutEvidence(ledger, { value, round }, (block) => outbox.shows(block));
      if (blocks.length > 0) this.#pinned.set(value, { blocks, round });
    }
    this.#mentioned.clear();
    this.refresh(ledger);
    return [...this.#pinned].flatMap(([value, { blocks }]) =>
      typeof value === "string" && !blocks.every((block) => outbox.shows(block)) ? { value, evidence: blocks } : [],
    );
  }

  /** Gives up on a value until it is mentioned again. */
  release({ value, evidence }: Need): void {
    for (const block of evidence) block.pinned = false;
    this.#pinned.delete(value);
  }
}

/** Adds cut tool output to a result that has not been sent yet, which leaves the cache whole. */
export function appendEvidence(
  ledger: Ledger,
  outbox: Outbox,
  { value, evidence }: Need,
  room: number,
): Rescue | undefined {
  const host = ledger.newestRound?.entries.findLast(({ source }) => source === "output");
  const passage = host?.passages.findLast(({ kind }) => kind === "text");
  const isFree = host && passage && host.index >= outbox.cachedEntries;
  // Output that came in the user's role must not take in a tool's text, which would then speak as the user.
  const keepsSpeaker = ({ source, passage: { entry } }: Block): boolean =>
    source === "output" && entry.message.role === host?.message.role;
  if (!isFree || !evidence.every(keepsSpeaker)) return undefined;

  const { counter } = ledger.settings;
  const rescue = describeRescue(value, evidence);
  const sent = outbox.sent[host.index];
  const text = sent.edit?.parts?.get(passage.part) ?? passage.original;
  const appendix = appendixFor(value, evidence);
  // Only the last line can merge with the appendix into other tokens.
  const tail = text.slice(text.lastIndexOf("\n", text.trimEnd().length - 1) + 1);
  const added = counter.count(tail + appendix) - counter.count(tail);
  if (outbox.tokens + added > room) return undefined;
  const parts = new Map(sent.edit?.parts).set(passage.part, text + appendix);
  outbox.replace(host.index, { ...sent, edit: { ...sent.edit, parts }, tokens: sent.tokens + added });
  outbox.noteAppended(evidence, host);
  return { ...rescue, how: "appended" };
}
