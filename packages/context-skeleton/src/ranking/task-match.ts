import { pathOf } from "../fragment.js";
import { fileNameOf } from "../kinds.js";
import type { Source } from "../sources.js";
import { hashWords, termsOf } from "./words.js";

// A word says most about a file when it is in the path, and least when it is only somewhere in the text.
const IN_PATH = 3;
const IN_NAMES = 2;
const IN_TEXT = 1;
/** A file that the task names outright. */
const NAMED = 10;
const MOST_FOREIGN_WORDS = 50;

/** How well each source matches the task, from 0 to 1. Words count for more the fewer sources have them. */
export function matchTask(sources: readonly Source[], task: string): number[] {
  const terms = termsOf(task);
  const hashes = new Set(hashWords(task));
  const foreign = foreignWords(task);
  const fileNames = new Set(task.match(/[\w.-]+/g)?.map((word) => word.replace(/\.$/, "")));
  const shared = (text: string): string[] => [...termsOf(text)].filter((term) => terms.has(term));
  const isNamed = (name: string): boolean => name.includes(".") && fileNames.has(name);

  const fields: [number, (source: Source) => (string | number)[]][] = [
    [NAMED, ({ fragment }) => [fileNameOf(pathOf(fragment))].filter(isNamed)],
    [IN_PATH, ({ fragment }) => shared(pathOf(fragment))],
    [IN_NAMES, ({ outline }) => shared(outline?.names.join(" ") ?? "")],
    [IN_TEXT, ({ analysis }) => [...analysis.words.filter((hash) => hashes.has(hash))]],
    [IN_TEXT, ({ fragment }) => foreign.filter((word) => fragment.content.includes(word))],
  ];
  const scores = sources.map(() => 0);
  for (const [weight, matchesIn] of fields) {
    const matches = sources.map(matchesIn);
    const holders = new Map<string | number, number>();
    for (const match of matches.flat()) holders.set(match, (holders.get(match) ?? 0) + 1);
    for (const [at, found] of matches.entries()) {
      let rarity = 0;
      for (const match of found) rarity += Math.log((sources.length + 1) / (holders.get(match) ?? 1)) ** 2;
      // The root keeps a long file from winning on many common words.
      scores[at] += weight * Math.sqrt(rarity);
    }
  }
  const best = scores.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  return scores.map((score) => score / best);
}

/** Words outside ASCII, which `hashWords` does not see. */
function foreignWords(task: string): string[] {
  const runs = (task.match(/[\p{L}\p{M}]+/gu) ?? []).filter((run) => /\P{ASCII}/u.test(run));
  if (runs.length === 0) return [];
  const segments = new Intl.Segmenter("und", { granularity: "word" }).segment(runs.join(" ").slice(0, 2_000));
  const words = [...segments].map(({ segment }) => segment).filter((word) => word.length > 1);
  return [...new Set(words)].slice(0, MOST_FOREIGN_WORDS);
}
