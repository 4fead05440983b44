import type { CompressOptions, Role } from "@dagc/types";
import { readPayload } from "./formats/read.js";
import { Ledger } from "./link/ledger.js";
import { type Block, type Entry, type Passage, partOf } from "./link/model.js";
import { settingsFrom } from "./options.js";
import { planHistory } from "./plan.js";
import { stretchesOf } from "./render/stretches.js";
import { REASONS, type Selection } from "./select/selection.js";

export interface ExplainedStretch {
  /** For a re-encoded result, its denser text. For a call, its name and arguments. */
  text: string;
  tokens: number;
  kept: boolean;
  reason: string;
}

export interface ExplainedMessage {
  /** Where it stands in the payload's list. */
  index: number;
  role: Role;
  originalTokens: number;
  compressedTokens: number;
  removed: boolean;
  /** Some of its text is sent in a denser, lossless encoding. */
  reencoded: boolean;
  stretches: ExplainedStretch[];
}

function reasonFor(block: Block, selection: Selection | undefined): string {
  if (!selection) return "nothing had to go";
  if (selection.kept[block.index]) return REASONS[selection.kept[block.index] - 1];
  if (!selection.open[block.turn.index])
    return block.turn.bulky ? "its round carried a bulky call" : "its turn was removed";
  if (block.kind === "gap") return "already cut";
  return selection.repeats(block) ? "shown elsewhere" : "unlikely to be needed";
}

function explainPassage(passage: Passage, selection: Selection | undefined): ExplainedStretch[] {
  const part = partOf(passage);
  const whole = part.kind === "call" ? `${part.name} ${part.arguments}` : part.kind === "media" ? "(image)" : undefined;
  if (!selection || selection.exact.has(passage)) {
    const reason = reasonFor(passage.blocks[0], selection);
    return [{ text: whole ?? passage.original, tokens: passage.originalTokens, kept: true, reason }];
  }
  return stretchesOf(passage, (block) => reasonFor(block, selection)).map(({ first, last, treatment }) => ({
    text: whole ?? passage.text.slice(first.start, last.end),
    tokens: selection.ledger.blocks.slice(first.index, last.index + 1).reduce((sum, { tokens }) => sum + tokens, 0),
    kept: selection.kept[first.index] > 0,
    reason: treatment,
  }));
}

/**
 * What `compressAny` keeps and cuts with these options, and why, for each message.
 * @example explain(history)[3].stretches.filter(({ kept }) => !kept)
 */
export function explain(payload: unknown, options: CompressOptions = {}): ExplainedMessage[] {
  const settings = settingsFrom(options);
  const reading = readPayload(payload, options);
  const ledger = new Ledger(settings, reading);
  const { fit } = planHistory(ledger, reading);
  const selection = fit?.selection;
  const isReencoded = (passage: Passage): boolean => passage.reencoded && selection?.exact.has(passage) === false;
  return ledger.entries.map((entry: Entry) => ({
    index: entry.message.origin,
    role: entry.message.role,
    originalTokens: entry.tokens,
    compressedTokens: fit?.sent.get(entry)?.tokens ?? entry.tokens,
    removed: selection?.open[entry.turn.index] === 0,
    reencoded: entry.passages.some(isReencoded),
    stretches: entry.passages.flatMap((passage) => explainPassage(passage, selection)),
  }));
}
