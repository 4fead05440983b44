import type { Block, Entry, Fit, Sent } from "@dagc/core/engine";
import type { MessageEdit } from "@dagc/types";

/** Messages that a session no longer holds. Their original can be written again from the caller's history. */
export interface Chapter {
  reference: string;
  first: number;
  end: number;
}

/** What a ledger entry stands for in the caller's history. */
export interface Source {
  /** The view messages from `first` up to `end`. There are several only for turns that were forgotten. */
  first: number;
  end: number;
  /** The one that can carry a mark. */
  host: number;
  /** For forgotten turns, the stretches of the history that their original names. */
  chapters?: Chapter[];
  /** For a giant result, which the ledger only ever saw shortened: its shortened texts and their originals. */
  shortened?: { parts: Map<number, string>; originals: Map<string, string> };
}

const REMOVE: MessageEdit = { remove: true };

/** What is being sent for each message. It stays the same from one request to the next unless it is replaced. */
export class Outbox {
  readonly sent: Sent[] = [];
  readonly sources: Source[] = [];
  /** By block and by turn, as in a selection. */
  kept: number[] = [];
  open: number[] = [];
  readonly plan = new Map<number, MessageEdit>();
  tokens = 0;
  /** How many messages the provider has cached, in the form that they now have. */
  cachedEntries = 0;
  /** For blocks that were appended to a later result, that result's place. */
  readonly #appended = new Map<Block, number>();
  #originals?: Map<string, string>;

  add(entry: Entry, source: Source, sent: Sent): void {
    this.sources.push(source);
    this.open[entry.turn.index] = 1;
    for (const { blocks } of entry.passages) for (const { index } of blocks) this.kept[index] = 1;
    this.replace(entry.index, sent);
  }

  replace(index: number, sent: Sent): void {
    const before: Sent | undefined = this.sent[index];
    const { first, end, host, shortened } = this.sources[index];
    this.tokens += sent.tokens - (before?.tokens ?? 0);
    this.sent[index] = sent;
    if (before?.originals || sent.originals || shortened) this.#originals = undefined;
    if (index < this.cachedEntries && !sameEdit(before?.edit, sent.edit)) this.cachedEntries = index;

    for (let at = first; at < end; at++) if (at !== host) this.plan.set(at, REMOVE);
    const edit = shortened
      ? { ...sent.edit, parts: new Map([...shortened.parts, ...(sent.edit?.parts ?? [])]) }
      : sent.edit;
    if (edit) this.plan.set(host, edit);
    else this.plan.delete(host);
  }

  /** Takes over a compaction of the messages from its first one on. */
  adopt({ selection, sent }: Fit): void {
    const [first] = sent.keys();
    for (const [block, host] of this.#appended) if (host >= first.index) this.#appended.delete(block);
    for (const [entry, one] of sent) this.replace(entry.index, one);
    this.kept = Array.from(selection.kept);
    this.open = Array.from(selection.open);
  }

  noteAppended(blocks: readonly Block[], host: Entry): void {
    for (const block of blocks) this.#appended.set(block, host.index);
  }

  shows(block: Block): boolean {
    return this.kept[block.index] > 0 || this.#appended.has(block);
  }

  tokensBefore(index: number): number {
    let tokens = this.tokens;
    for (let at = index; at < this.sent.length; at++) tokens -= this.sent[at].tokens;
    return tokens;
  }

  /** The original behind every mark that is being sent. A map that was handed out is never changed. */
  get originals(): ReadonlyMap<string, string> {
    this.#originals ??= new Map(
      this.sent.flatMap((sent, at) => [...(sent.originals ?? []), ...(this.sources[at].shortened?.originals ?? [])]),
    );
    return this.#originals;
  }
}

const sameEdit = (a: MessageEdit = {}, b: MessageEdit = {}): boolean =>
  a.remove === b.remove &&
  a.mark === b.mark &&
  a.parts?.size === b.parts?.size &&
  [...(a.parts ?? [])].every(([part, text]) => b.parts?.get(part) === text);
