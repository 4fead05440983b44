import type { Contestant } from "../contestants/contestant.js";
import { lexRank } from "./lex-rank.js";
import { masking } from "./masking.js";
import { phraseRank } from "./phrase-rank.js";
import { textRank } from "./text-rank.js";
import { lastTokens, randomDrop, slidingWindow, tailTruncation } from "./truncation.js";

/** The built-in contestants. LangChain's and LlamaIndex's are in `@dagc/eval/langchain` and `@dagc/eval/llamaindex`. */
export const baselines = ({ seed }: { seed?: number } = {}): Contestant[] => [
  masking(),
  slidingWindow(),
  tailTruncation(),
  lastTokens(),
  randomDrop(seed),
  textRank(),
  phraseRank(),
  lexRank(),
];
