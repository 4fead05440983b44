import { stemmer } from "stemmer";
import { ALTERNATIVES, IDIOMS, OPPOSITES, PLAIN_WORDS, SYNONYMS } from "./concepts.js";
import { FILLERS, MARKERS, type Marker } from "./markers.js";
import { type Word, wordsOf } from "./words.js";

/** Something that a sentence is about. Two that share a family but not a side are alternatives to each other. */
export interface Concept {
  key: string;
  family?: string;
  side?: string;
  /** For a number with a unit: its dimension and its size in that dimension's smallest unit. */
  measure?: string;
  /** The word means its absence, as "offline" does of the network. */
  inverted?: boolean;
}

/** A marker, a concept, or the punctuation between two clauses. */
export type Sign = Marker | "comma" | "stop" | Concept;

/** Phrases, word by word. A word as it is listed wins over another word's inflection. */
interface Node {
  signs?: Sign[];
  listed: Map<string, Node>;
  inflected: Map<string, Node>;
}

interface Lexicon {
  phrases: Node;
  /** Finds "installation" under "install". Markers are not found this way: "option" is not "optional". */
  byStem: Map<string, Sign[]>;
}

/** Inflecting shorter markers would read "notes" as "not". */
const SHORTEST_INFLECTED = 4;

let lexicon: Lexicon | undefined;

/** Reads text as markers and concepts, without its fillers. */
export function signsOf(text: string): Sign[] {
  lexicon ??= buildLexicon();
  return translate(wordsOf(text), lexicon);
}

function translate(words: Word[], { phrases, byStem }: Lexicon): Sign[] {
  const signs: Sign[] = [];
  for (let at = 0; at < words.length; ) {
    const word = words[at];
    const phrase = longestPhrase(phrases, words, at);
    at = phrase?.end ?? at + 1;
    if (phrase) signs.push(...phrase.signs);
    else if (word.pause || word.family) signs.push(word.pause ?? word);
    else {
      const key = stemmer(word.key);
      signs.push(...(byStem.get(key) ?? [word.capitalised ? { key, family: "name", side: key } : { key }]));
    }
  }
  return signs;
}

function longestPhrase(node: Node | undefined, words: Word[], at: number): { signs: Sign[]; end: number } | undefined {
  if (!node) return undefined;
  const key = words[at]?.key;
  const listed = longestPhrase(node.listed.get(key), words, at + 1);
  const inflected = longestPhrase(node.inflected.get(key), words, at + 1);
  const longer = inflected && inflected.end > (listed?.end ?? 0) ? inflected : listed;
  return longer ?? (node.signs && { signs: node.signs, end: at });
}

function inflectionsOf(word: string): string[] {
  if (!/^[a-z]+$/.test(word)) return [];
  if (word.endsWith("e")) return [`${word}s`, `${word}d`, `${word.slice(0, -1)}ing`];
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`, `${word.slice(0, -1)}ied`, `${word}ing`];
  return ["s", "es", "ed", "ing", `${word.at(-1)}ed`, `${word.at(-1)}ing`].map((ending) => word + ending);
}

function buildLexicon(): Lexicon {
  const newNode = (): Node => ({ listed: new Map(), inflected: new Map() });
  const built: Lexicon = { phrases: newNode(), byStem: new Map() };
  const define = (list: string, signs: Sign[]): void => {
    const isConcept = typeof signs[0] === "object";
    for (const phrase of list.split("|")) {
      const words = wordsOf(phrase.trim());
      let node = built.phrases;
      for (const { key } of words) {
        const child = node.listed.get(key) ?? newNode();
        node.listed.set(key, child);
        const inflects = signs.length > 0 && key.length >= (isConcept ? 2 : SHORTEST_INFLECTED);
        if (inflects) for (const form of inflectionsOf(key)) node.inflected.set(form, child);
        node = child;
      }
      node.signs = signs;
      if (isConcept && words.length === 1) built.byStem.set(stemmer(words[0].key), signs);
    }
  };
  const nameOf = (list: string): string => `=${list.split("|")[0]}`;
  const linesOf = (table: string): string[] => table.trim().split("\n");

  define(FILLERS, []);
  for (const key of PLAIN_WORDS.split("|")) define(key, [{ key }]);
  for (const line of linesOf(SYNONYMS)) define(line, [{ key: nameOf(line) }]);
  for (const line of linesOf(ALTERNATIVES)) {
    for (const side of line.split(" / ")) {
      const choice = { family: nameOf(line), side: nameOf(side) };
      for (const list of side.split(", ")) define(list, [{ key: nameOf(list), ...choice }]);
    }
  }
  for (const [marker, list] of Object.entries(MARKERS)) define(list, [marker as Marker]);
  for (const [meaning, list] of Object.entries(IDIOMS)) define(list, translate(wordsOf(meaning), built));
  for (const [opposite, list] of Object.entries(OPPOSITES)) {
    const [concept] = translate(wordsOf(opposite), built) as Concept[];
    define(list, [{ ...concept, inverted: true }]);
  }
  return built;
}

export function isKeeping({ key }: Concept): boolean {
  return key === "=keep";
}

/** One of a set of alternatives, such as "aisle" or "French". */
export function isChoice({ family }: Concept): boolean {
  return family?.startsWith("=") === true && family !== "=keep";
}
