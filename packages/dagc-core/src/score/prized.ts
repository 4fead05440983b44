import type { Ledger } from "../link/ledger.js";
import { type LinkedDecision, type Passage, partOf } from "../link/model.js";

const NEWEST_IMAGES = 3;
/** Per token. Above all but the most wanted text. */
const IMAGE_WORTH = 2e-3;
/** An older image has no words to score, so room that is left over goes to the newer ones. */
const OLD_IMAGE_WORTH = 1e-5;
/** Per token. A session keeps what is worth this much, and a tight `maxTokens` still has room for the work in hand. */
const RULES_WORTH = 3e-4;
const RULES_FILE = /\b(?:SKILL|AGENTS|CLAUDE|GEMINI|copilot-instructions)\.md$|\.(?:cursor|windsurf|cline)rules$/;

const readsRules = ({ kind, bulky, values }: LinkedDecision): boolean =>
  kind === "action" && !bulky && values.some((value) => RULES_FILE.test(value));

/** Rules and skills that arrive as tool results are instructions, not data. What an edit of one gives back is not. */
function rulesIn({ passages, decisions }: Ledger): Passage[] {
  const readings = decisions.all.filter(readsRules);
  const calls = new Set(readings.map(({ block }) => partOf(block.passage)));
  const turns = new Set(readings.map(({ block }) => block.turn));
  return passages.filter(
    ({ entry: { source, call, turn } }) =>
      source === "output" && (call ? calls.has(call) || /skill/i.test(call.name) : turns.has(turn)),
  );
}

/** Raises the blocks that an agent depends on without ever quoting them. */
export function prize(ledger: Ledger, worth: Float32Array): void {
  const images = ledger.passages.filter(({ kind, entry }) => kind === "image" && entry.source === "output");
  for (const [at, { blocks }] of images.entries()) {
    const isNew = at >= images.length - NEWEST_IMAGES;
    worth[blocks[0].index] = isNew ? IMAGE_WORTH * blocks[0].tokens : (OLD_IMAGE_WORTH * (at + 1)) / images.length;
  }
  // Of two readings that gave the same, one is enough.
  const rules = new Map(rulesIn(ledger).map((passage) => [passage.original, passage]));
  for (const { blocks } of rules.values()) for (const { index, tokens } of blocks) worth[index] += RULES_WORTH * tokens;
}
