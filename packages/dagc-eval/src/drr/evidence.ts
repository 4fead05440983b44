import { isContainer, parseJson } from "../text/json.js";
import { piecesOf } from "../text/sentences.js";
import { holds, withoutEscapes, wordsIn } from "../text/words.js";
import { isObserved, type Message } from "../transcript.js";
import type { WordIndex } from "./word-index.js";

/** A longer string in a JSON record is a text of its own, read line by line, and no field that explains its neighbours. */
const LONGEST_FIELD = 200;
const LINE_NUMBER = /^ *\d+(?:→|\t| *\| )/;
const SEARCH_HIT = /^([^\s:]{1,300}?\.\w{1,8})([:-])\d+\2/;
const FLAT_OBJECT = /\{"[^{}]*\}/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colour codes start with the escape character.
const COLOUR = /\u001b\[[\d;]*m/g;

/** A line, or the fields of one JSON record. */
type Unit = readonly string[];

/** Only the words, so that padding, quoting and a table's layout make no difference. */
const wording = (text: string): string => ` ${wordsIn(text.replace(COLOUR, "")).join(" ")} `;

/** A search hit is also a record of a path and a numbered line, which may be regrouped under that path. */
const linesOf = (text: string): Unit[] =>
  piecesOf(text).flatMap((line) => {
    const hit = SEARCH_HIT.exec(line);
    return hit ? [[line], [hit[1], line.slice(hit[1].length + 1)]] : [[line]];
  });

/** A line is the same line without its number, unless the number is the value. */
function unnumbered(line: string, value: string): string {
  const bare = line.replace(LINE_NUMBER, "");
  return holds(bare, value) ? bare : line;
}

function recordsOf(root: object): Unit[] {
  const units: Unit[][] = [];
  const queue = [root];
  for (const container of queue) {
    const fields: string[] = [];
    for (const [key, value] of Object.entries(container)) {
      if (!Array.isArray(container)) units.push([[key]]);
      if (isContainer(value)) queue.push(value);
      else if (typeof value === "string" && value.length > LONGEST_FIELD) units.push(linesOf(value));
      else if (value !== null) fields.push(String(value));
    }
    units.push(Array.isArray(container) ? fields.map((field) => [field]) : [fields]);
  }
  return units.flat();
}

function unitsOf({ prose }: Message): Unit[] {
  const parsed = parseJson(prose);
  const json = isContainer(parsed) ? parsed : (prose.match(FLAT_OBJECT) ?? []).map(parseJson).filter(isContainer);
  return [...recordsOf(json), ...linesOf(prose)];
}

function memoised<T>(compute: (message: Message) => T): (message: Message) => T {
  const known = new Map<Message, T>();
  return (message) => known.get(message) ?? (known.set(message, compute(message)).get(message) as T);
}

/**
 * Returns a test of whether a compressed history still shows a line or record of `source` that holds `value`. It has to
 * stand in a user's or a tool's message: the agent's own use of a value is no evidence for it.
 */
export function evidenceTest(
  compressed: readonly Message[],
  index: WordIndex,
): (source: Message, value: string) => boolean {
  const whole = new Set(compressed.filter(isObserved).map(({ passage }) => passage.raw));
  const units = memoised(unitsOf);
  const words = memoised(({ passage }) => wording(passage.text));
  return (source, value) => {
    if (whole.has(source.passage.raw)) return true;
    const holders = index.candidates(value).filter(isObserved);
    return units(source).some((unit) => {
      if (!unit.some((text) => holds(text, value))) return false;
      const needed = unit
        .map((text) => wording(withoutEscapes(unnumbered(text, value))))
        .filter((text) => text.trim() !== "");
      return holders.some((holder) => needed.every((text) => words(holder).includes(text)));
    });
  };
}
