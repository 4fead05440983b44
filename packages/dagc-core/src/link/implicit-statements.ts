import { type Facts, STATS, Stat } from "./facts.js";
import { type Block, blocksOf, type Entry, sentencesOf, textOf } from "./model.js";
import { Shape } from "./scan.js";

const ID = Shape.digit | Shape.letter;
const SHORTEST_ID = 5;
const BARE_ANSWER_TOKENS = 5;

/** Whether the model is the first to repeat, in this sentence, an id that a tool gave it. */
function singlesOut({ firstMention, endMention, turn }: Block, { mentionFact, mentionShape, stats }: Facts): boolean {
  for (let mention = firstMention; mention < endMention; mention++) {
    const row = mentionFact[mention] * STATS;
    const isId = (mentionShape[mention] & ID) === ID && stats[row + Stat.length] >= SHORTEST_ID;
    const isNewToModel = stats[row + Stat.uses] === 1 && stats[row + Stat.firstRound] < turn.round;
    if (isId && isNewToModel && stats[row + Stat.lastOutput] > 0) return true;
  }
  return false;
}

/**
 * The model's sentences that may decide something without a word that says so: one that picks an id out of tool output,
 * and the question that a user's message answers.
 */
export function implicitStatements(entry: Entry, previous: Entry | undefined, facts: Facts): Block[] {
  if (entry.source === "assistant") return sentencesOf(entry).filter((block) => singlesOut(block, facts));
  const question = questionBefore(entry, previous);
  return question ? [question] : [];
}

const questionBefore = (entry: Entry, previous: Entry | undefined): Block | undefined =>
  entry.source === "user" && previous?.source === "assistant"
    ? sentencesOf(previous).findLast((block) => /[?？]\s*$/.test(textOf(block)))
    : undefined;

/** An answer as short as "yes" or "the second" says nothing alone, so it is only ever kept with its question. */
export function tieAnswer(entry: Entry, previous: Entry | undefined): void {
  const [answer, more] = entry.source === "user" ? blocksOf(entry) : [];
  if (answer?.kind !== "sentence" || more || answer.tokens > BARE_ANSWER_TOKENS) return;
  answer.needs = questionBefore(entry, previous)?.index ?? -1;
}
