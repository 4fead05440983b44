import { BudgetTooSmallError, checkOptions, DagcError, EXPECT, type Tokenizer } from "@dagc/types";
import { Ledger } from "./link/ledger.js";
import type { Block } from "./link/model.js";
import { reencodedMark } from "./marks.js";
import { type Settings, settingsFrom } from "./options.js";
import { passageText } from "./render/passage-text.js";
import { fill } from "./select/fill.js";
import { Selection } from "./select/selection.js";

/** An id, a number or a name says about this many plain words' worth. */
const VALUE_WORTH = 3;
/** The opening of a text usually says what it is, and the end how it came out. */
const END_WORTH = 10;

/**
 * Shortens a lone text to the whole lines that show the most distinct words and values, with a mark in each gap.
 * @example compressText(buildLog, { maxTokens: 500 })
 */
export function compressText(text: string, options: { maxTokens: number; tokenizer?: Tokenizer }): string {
  if (typeof text !== "string") throw new DagcError("INVALID_INPUT", `compressText takes a string, not ${typeof text}`);
  checkOptions(
    { ...options, maxTokens: options?.maxTokens ?? null },
    { maxTokens: EXPECT.count, tokenizer: EXPECT.anything },
  );
  return shortenText(text, options.maxTokens, settingsFrom(options));
}

/** `notes` go in the first mark. */
export function shortenText(
  text: string,
  maxTokens: number,
  settings: Settings,
  notes: readonly string[] = [],
): string {
  if (settings.counter.count(text) <= maxTokens) return text;
  const ledger = new Ledger(settings, { messages: [{ role: "tool", parts: [{ kind: "text", text }], origin: 0 }] });
  const { facts, blocks, passages } = ledger;
  const worth = {
    facts: Float32Array.from({ length: facts.count }, (_, fact) => (facts.isValue(fact) ? VALUE_WORTH : 1)),
    blocks: Float32Array.from(blocks, ({ index }: Block) => END_WORTH / (1 + Math.min(index, blocks.length - index))),
  };
  for (let limit = maxTokens; ; ) {
    const selection = new Selection(ledger, worth, { referenceTokens: 0, dropsReasoning: false });
    selection.openTurn(ledger.turns[0]);
    const framing = ledger.turns[0].frameTokens;
    const room = (): number => limit + framing - selection.used;
    fill(
      selection,
      blocks.filter(({ preserved }) => preserved),
      "preserved",
      room,
    );
    fill(selection, blocks, "likely to be needed", room);
    const excerpt = passageText(passages[0], selection.kept, notes);
    const needsMark = notes.length > 0 && selection.isWhole(passages[0]);
    const shortened = needsMark ? `${excerpt}\n${reencodedMark(notes.join("; "))}` : excerpt;
    const tokens = settings.counter.count(shortened);
    if (tokens <= maxTokens) return shortened;
    if (limit <= 0)
      throw new BudgetTooSmallError(`maxTokens is ${maxTokens}, but a mark alone needs ${tokens}`, tokens);
    limit -= tokens - maxTokens;
  }
}
