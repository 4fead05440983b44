import { pageRank } from "lexrank.js/src/utils.js";
import type { Contestant } from "../contestants/contestant.js";
import { extractive } from "./extractive.js";

// The package's main entry would split the text again, at every `|` among other places.
export const lexRank = (): Contestant =>
  extractive("LexRank", "lexrank.js", (sentences) => pageRank(sentences).map(({ weight }) => weight));
