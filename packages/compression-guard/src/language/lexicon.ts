import { ALTERNATIVES, IDIOMS, SYNONYMS } from "./concepts.js";
import { FILLERS, MARKERS, type Marker } from "./markers.js";
import { type Word, wordsOf } from "./words.js";

/** Something that a sentence is about. Two that share a family but not a side are alternatives to each other. */
export interface Concept {
  key: string;
  family?: string;
  side?: string;
  /** For a number with a unit: its dimension and its size in that dimension's smallest unit. */
  measure?: string;
}

/** A marker, a concept, or the punctuation between two clauses. */
export type Sign = Marker | "comma" | "stop" | Concept;

interface Node {
  signs?: Sign[];
  next: Map<string, Node>;
}

let phrases: Node | undefined;

/** Reads text as markers and concepts, without its fillers. */
export function signsOf(text: string): Sign[] {
  phrases ??= buildPhrases();
  return translate(wordsOf(text), phrases);
}

function translate(words: Word[], root: Node): Sign[] {
  const signs: Sign[] = [];
  for (let at = 0; at < words.length; ) {
    let found: Sign[] | undefined;
    let end = at + 1;
    let node = root.next.get(words[at]?.key ?? "");
    for (let next = at + 1; node; next++) {
      if (node.signs) [found, end] = [node.signs, next];
      node = node.next.get(words[next]?.key ?? "");
    }
    const word = words[at] as Word;
    signs.push(...(found ?? [word.pause ?? word]));
    at = end;
  }
  return signs;
}

function buildPhrases(): Node {
  const root: Node = { next: new Map() };
  const define = (list: string, signs: Sign[]): void => {
    for (const phrase of list.split("|")) {
      let node = root;
      for (const { key } of wordsOf(phrase.trim())) {
        const child = node.next.get(key) ?? { next: new Map() };
        node.next.set(key, child);
        node = child;
      }
      node.signs = signs;
    }
  };
  const nameOf = (list: string): string => `=${list.split("|")[0]?.trim()}`;
  const linesOf = (table: string): string[] => table.trim().split("\n");

  define(FILLERS, []);
  for (const line of linesOf(SYNONYMS)) define(line, [{ key: nameOf(line) }]);
  for (const line of linesOf(ALTERNATIVES)) {
    for (const side of line.split(" / ")) {
      for (const list of side.split(", "))
        define(list, [{ key: nameOf(list), family: nameOf(line), side: nameOf(side) }]);
    }
  }
  for (const [marker, list] of Object.entries(MARKERS)) define(list, [marker as Marker]);
  for (const [meaning, list] of Object.entries(IDIOMS)) define(list, translate(wordsOf(meaning), root));
  // Chinese words that only happen to hold a marker's character.
  for (const word of "特别|分别|级别|类别|区别|识别|性别|不同|不错|前端|后端|后台|前台|前缀|后缀|应用|响应|功能|性能|可能|重要|主要|摘要|内存|无线|等级|优先|费用|信用|选项|需求|能力|活动|人才".split(
    "|",
  )) {
    if (!root.next.get(word[0] as string)?.next.get(word[1] as string)?.signs) define(word, [{ key: word }]);
  }
  return root;
}
