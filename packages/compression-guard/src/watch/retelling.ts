import type { ViewMessage } from "@dagc/types";
import { readStatement } from "../language/statement.js";
import { textOf } from "./transcript.js";

/** Fewer terms than this are shared by chance. */
const FEWEST_TERMS = 5;
/** The start of a summary is enough to tell what it is about. */
const SAMPLE_LENGTH = 4_000;

/** The share of a text's terms that the user or the assistant used in `messages`. */
export function retoldShare(text: string, messages: readonly ViewMessage[]): number {
  const keysOf = (words: string): string[] => readStatement(words).terms.map(({ key }) => key);
  const unseen = new Set(keysOf(text.slice(0, SAMPLE_LENGTH)));
  const count = unseen.size;
  if (count < FEWEST_TERMS) return 0;
  for (const message of messages) {
    if (message.role !== "tool") for (const key of keysOf(textOf(message).slice(0, SAMPLE_LENGTH))) unseen.delete(key);
  }
  return 1 - unseen.size / count;
}
