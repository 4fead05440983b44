import { parseJson, scalarsIn } from "../text/json.js";
import { isIdentifier, isInvented, withoutEscapes, wordsIn } from "../text/words.js";
import { isObserved, type Message } from "../transcript.js";

/** Shorter lines, such as `return result;`, match the history by chance. */
const SHORTEST_QUOTE = 24;
const FILE_STEM = /(?<=\/)[\w-]{3,}(?=\.[a-z]{1,4}\b)/g;
const ONE_WORD = /^[\p{L}\d_-]{3,}$/u;

/** What a turn took from the history before it. */
export interface Facts {
  values: string[];
  /** Whole lines that it quotes, as an edit does. */
  lines: string[];
}

export const quotes = (messages: readonly Message[], line: string): boolean =>
  messages.some(({ passage }) => passage.text.includes(line));

/** What `turn` has in common with the messages before it. Whatever the instructions also hold is never at risk. */
export function factsUsed(turn: Message, before: readonly Message[]): Facts {
  const args = turn.calls.flatMap((call) => scalarsIn(parseJson(call.arguments) ?? call.arguments));
  const written = [turn.prose, ...args].join("\n");
  const instructions = before.filter(({ role }) => role === "instruction");
  const observed = before.filter(isObserved);
  const mention = (messages: readonly Message[], word: string): boolean =>
    messages.some(({ passage }) => passage.vocabulary.has(word));

  const words = new Set([
    ...wordsIn(written).filter(isIdentifier),
    ...(written.match(FILE_STEM) ?? []),
    ...args.filter((argument) => ONE_WORD.test(argument)).flatMap(wordsIn),
  ]);
  const lines = new Set(written.split("\n").map((line) => line.trim()));
  return {
    values: [...words].filter((word) => !isInvented(word) && mention(before, word) && !mention(instructions, word)),
    lines: [...lines]
      .filter((line) => line.length >= SHORTEST_QUOTE)
      .map(withoutEscapes)
      .filter((line) => quotes(observed, line) && !quotes(instructions, line)),
  };
}
