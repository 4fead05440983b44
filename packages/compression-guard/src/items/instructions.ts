import { statesRule } from "../language/cues.js";
import { sentencesOf } from "../language/sentences.js";
import { announcesSummary } from "../watch/summary-cue.js";
import type { Transcript } from "../watch/transcript.js";
import type { Item } from "./item.js";

/** Identity and standing instructions. Of a summary that a framework keeps among them, only the rules. */
export function instructionItems({ instructions }: Transcript): Item[] {
  return instructions.flatMap(({ text, origin }) => {
    const isSummary = announcesSummary(text);
    return sentencesOf(text).flatMap((sentence): Item[] => {
      const binding = statesRule(sentence);
      if (isSummary && !binding) return [];
      return [
        { kind: "instruction", text: sentence, messageIndex: origin, binding, test: binding ? "meaning" : "gist" },
      ];
    });
  });
}
