import type { CallPart } from "@dagc/types";
import { sentencesOf } from "../text/sentences.js";
import type { Message } from "../transcript.js";
import { contentWords } from "./resemblance.js";

/** A line in the compressor's own words, or in what it left of the original's: a mark, a summary, a thinned sentence. */
export interface Restatement {
  text: string;
  words: ReadonlySet<string>;
}

/** What a compressed history still says in a speaker's voice. Tool output states no decision. */
export interface Remains {
  /** The messages that came through whole, by their text. */
  whole: ReadonlySet<string>;
  calls: readonly CallPart[];
  /** The original's sentences that came through whole. */
  sentences: ReadonlySet<string>;
  restatements: readonly Restatement[];
  /** All of it, to search in. */
  text: string;
}

export const sentencesIn = (text: string): string[] =>
  text
    .split("\n")
    .flatMap(sentencesOf)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

export const restatement = (text: string): Restatement => ({ text, words: contentWords(text) });

/** A compressor's bracketed note for a gap, in front of the sentence that follows the gap. */
const OPENING_NOTE = /^\[[^\]]*\] */;

const isSpoken = ({ role }: Message): boolean => role !== "tool";

export function remainsOf(compressed: readonly Message[], original: readonly Message[]): Remains {
  const spoken = compressed.filter(isSpoken);
  const before = new Set(original.filter(isSpoken).flatMap(({ prose }) => sentencesIn(prose)));
  const sentences = new Set<string>();
  const restatements: Restatement[] = [];
  for (const line of spoken.flatMap(({ prose }) => prose.split("\n"))) {
    let novel = "";
    for (const sentence of sentencesOf(line)) {
      const whole = [sentence.trim(), sentence.trim().replace(OPENING_NOTE, "")].find((text) => before.has(text));
      if (whole !== undefined) sentences.add(whole);
      novel += whole === undefined ? sentence : sentence.trim().slice(0, -whole.length);
    }
    if (novel.trim() !== "") restatements.push(restatement(novel));
  }
  return {
    whole: new Set(spoken.map(({ passage }) => passage.raw)),
    calls: spoken.flatMap(({ calls }) => calls),
    sentences,
    restatements,
    text: spoken.map(({ passage }) => `${passage.raw}\n${passage.text === passage.raw ? "" : passage.text}`).join("\n"),
  };
}
