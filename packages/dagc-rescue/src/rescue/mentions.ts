import { type Block, blocksOf, type Entry, findValues, type Ledger, textOf } from "@dagc/core/engine";

/** A value that a turn brought up. */
interface Mention {
  value: string;
  /** The round in which it was last mentioned. */
  round: number;
}

/** A pin holds for this many rounds after the last mention of its value. */
export const PIN_ROUNDS = 4;
/** Shorter values match by chance. */
const SHORTEST_VALUE = 4;
/** A message with more values than this lists them rather than asks about them. */
const MOST_VALUES = 16;
/** A value in more places than this, such as a working folder, has no one piece of evidence. */
const MOST_HOLDERS = 12;
const EVIDENCE_BLOCKS = 2;

/** The values that the user or the model brings up in a message. Tool output mentions nothing. */
export function mentionsIn(entry: Entry): string[] {
  if (entry.source !== "user" && entry.source !== "assistant") return [];
  const acted = entry.turn.decisions.flatMap(({ block, values }) => (block.passage.entry === entry ? values : []));
  const said = blocksOf(entry).flatMap((block) => (block.kind === "sentence" ? findValues(textOf(block)) : []));
  // The model's prose names much code in passing, so there only ids and figures count.
  const meant = entry.source === "user" ? said : said.filter((value) => /\d/.test(value));
  return [...new Set([...acted, ...meant])].filter((value) => value.length >= SHORTEST_VALUE).slice(0, MOST_VALUES);
}

/** A block with the headings or fences that it cannot be read without, in order. */
function withContext({ blocks }: Ledger, block: Block): Block[] {
  const chain = new Set([block]);
  for (let next = blocks[block.needs]; next && !chain.has(next); next = blocks[next.needs]) chain.add(next);
  return [...chain];
}

/**
 * What to bring back for a mentioned value: where a tool or the user gave it, or else, if the user asks, where the
 * model stated it. Nothing, if any of that is still shown.
 */
export function cutEvidence(ledger: Ledger, { value, round }: Mention, isShown: (block: Block) => boolean): Block[] {
  const holders = ledger.decisions.blocksHolding(value, MOST_HOLDERS + 1);
  if (holders.length > MOST_HOLDERS) return [];
  const isMention = ({ source, turn }: Block): boolean =>
    source !== "output" && source !== "task" && turn.round >= round;
  const earlier = holders.filter((block) => !isMention(block) && !block.turn.forgotten);
  const given = earlier.filter(({ source }) => source !== "assistant" && source !== "call");
  const observed = given.filter(({ source }) => source !== "user");
  const isAsked = holders.some((block) => isMention(block) && block.source === "user");
  const evidence = [observed, given, isAsked ? earlier : []].find((blocks) => blocks.length > 0) ?? [];
  if (evidence.some(isShown)) return [];
  const wanted = evidence.slice(0, EVIDENCE_BLOCKS).flatMap((block) => withContext(ledger, block));
  return [...new Set(wanted)].sort((a, b) => a.index - b.index);
}
