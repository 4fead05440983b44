import { RETRACTION } from "./cues.js";
import type { Decisions } from "./decisions.js";
import { type Block, blocksOf, type Entry, sentencesOf, textOf } from "./model.js";
import { findValues } from "./values.js";

/** A message says what it makes of the one before in the sentences that start this early. */
const OPENING_CHARS = 40;
/** The ids in a longer message were more likely pasted than chosen. */
const REMARK_TOKENS = 100;
/** An address, a path or a code, and not a figure or an abbreviation. */
const ID = /^(?=.*[A-Za-z])(?=.*[\d@/_]).{5}/;
/** A result that opens with its failure. A listing or a search hit that only holds such a word does not. */
const FAILURE =
  /^\W{0,4}(?:\w+_error\b|\w*(?:error|exception)\W{0,2}[:=>](?!\W{0,2}(?:null|false|none|0\b|["']{2}))|(?:error|failed|failure|fatal)\b(?![=\w./-])|exit code:? [1-9]|returncode>[1-9]|错误|失败)/i;

/** The block in which a result says that its call failed. */
export function failureIn(entry: Entry): Block | undefined {
  const first = entry.source === "output" ? blocksOf(entry).at(0) : undefined;
  if (!first || first.kind === "gap" || first.passage.kind !== "text") return undefined;
  return entry.message.isError || FAILURE.test(first.passage.text.slice(0, 60)) ? first : undefined;
}

/** What an earlier compression cut may have been a judgment or a proposal. */
const mayJudge = (entry: Entry): boolean =>
  entry.turn.decisions.some(({ kind }) => kind === "judgment") ||
  blocksOf(entry).some(({ kind }) => kind === "gap" || kind === "run");

/**
 * Sentences that state no decision, but without which one that stays would mislead: the model taking something back,
 * the user's reply to the model's judgment, and an id that the user brings in, which may replace an earlier one.
 */
export function bindingSentences(entry: Entry, previous: Entry | undefined, decisions: Decisions): Block[] {
  if (entry.source !== "assistant" && entry.source !== "user") return [];
  const sentences = sentencesOf(entry);
  const opens = ({ start }: Block): boolean => start < OPENING_CHARS;
  if (entry.source === "assistant") return sentences.filter((block) => opens(block) && RETRACTION.test(textOf(block)));
  const isReply = previous?.source === "assistant" && mayJudge(previous);
  const isNewId = (value: string): boolean => ID.test(value) && decisions.blocksHolding(value).length === 1;
  const namesId = (block: Block): boolean => entry.tokens <= REMARK_TOKENS && findValues(textOf(block)).some(isNewId);
  return sentences.filter((block) => block.standing === "typed" && ((isReply && opens(block)) || namesId(block)));
}
