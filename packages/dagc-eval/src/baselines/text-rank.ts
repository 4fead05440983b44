import type { Contestant } from "../contestants/contestant.js";
import { extractive } from "./extractive.js";

/** The value in the TextRank paper. */
export const DAMPING = 0.85;

export const textRank = (): Contestant =>
  extractive("TextRank", "ts-textrank", async (texts) => {
    const library = await import("ts-textrank");
    const { DefaultTextParser, NullLogger, AbsoluteSummarizerConfig, Sentence, SorensenDiceSimilarity } = library;
    // The library finds the words of each sentence, but the sentences are ours, so that whole lines are kept.
    const wordsOf = (text: string) => new DefaultTextParser().parse(text, "en").sentences.flatMap(({ words }) => words);
    const sentences = texts.map((text, at) => new Sentence(text, wordsOf(text), at));
    const parser = { parse: () => new library.Text("", [...sentences]) };
    const { Summarizer } = library;
    const config = new AbsoluteSummarizerConfig(
      1,
      new SorensenDiceSimilarity(),
      parser,
      DAMPING,
      Summarizer.SORT_SCORE,
    );
    new Summarizer(config, new NullLogger()).summarize("", "en");
    return sentences.map(({ score }) => score);
  });
