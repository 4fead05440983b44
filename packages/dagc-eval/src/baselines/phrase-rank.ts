import type { Contestant } from "../contestants/contestant.js";
import { sum } from "../stats/summary.js";
import { isStopWord } from "../text/stop-words.js";
import { wordsIn } from "../text/words.js";
import { REIMPLEMENTED } from "./baseline.js";
import { extractive } from "./extractive.js";
import { DAMPING } from "./text-rank.js";

const LINKED_WITHIN = 3;
const ITERATIONS = 20;
const KEY_PHRASES = 15;
const LONGEST_PHRASE = 3;

/** PageRank over words, linked when they stand close together. */
function rankWords(sentences: readonly string[][]): Map<string, number> {
  const links = new Map<string, string[]>(sentences.flat().map((word) => [word, []]));
  for (const words of sentences) {
    words.forEach((word, at) => {
      for (const near of words.slice(at + 1, at + 1 + LINKED_WITHIN)) {
        links.get(word)?.push(near);
        links.get(near)?.push(word);
      }
    });
  }
  let ranks = new Map([...links.keys()].map((word) => [word, 1]));
  for (let round = 0; round < ITERATIONS; round++) {
    const given = (word: string): number => (ranks.get(word) ?? 0) / (links.get(word)?.length ?? 1);
    ranks = new Map([...links].map(([word, near]) => [word, 1 - DAMPING + DAMPING * sum(near.map(given))]));
  }
  return ranks;
}

/** Short runs of words between stop words. */
function phrasesOf(sentence: string): string[][] {
  const phrases: string[][] = [[]];
  for (const word of wordsIn(sentence.toLowerCase())) {
    if (isStopWord(word) || phrases[phrases.length - 1].length === LONGEST_PHRASE) phrases.push([]);
    if (!isStopWord(word)) phrases[phrases.length - 1].push(word);
  }
  return phrases.filter(({ length }) => length > 0);
}

/** Ranks phrases by their words, and sentences by the key phrases that they hold, after PyTextRank. */
export const phraseRank = (): Contestant =>
  extractive("Phrase TextRank", REIMPLEMENTED, (texts) => {
    const sentences = texts.map(phrasesOf);
    const ranks = rankWords(sentences.map((phrases) => phrases.flat()));
    const weights = new Map(
      sentences.flat().map((words) => [words.join(" "), sum(words.map((word) => ranks.get(word) ?? 0))]),
    );
    const key = new Map([...weights].sort((a, b) => b[1] - a[1]).slice(0, KEY_PHRASES));
    return sentences.map((phrases) =>
      sum([...new Set(phrases.map((words) => words.join(" ")))].map((phrase) => key.get(phrase) ?? 0)),
    );
  });
