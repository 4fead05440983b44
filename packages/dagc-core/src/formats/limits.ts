import { DagcError, type View } from "@dagc/types";

/** All far above real use: a window of a million tokens holds about four million characters. */
export const LIMITS = {
  messages: 1_000_000,
  /** Of the text that the model reads. Media is not text. */
  characters: 64_000_000,
  /** Levels of JSON, well below what overflows the stack of `JSON.stringify`. */
  depth: 500,
} as const;

export const pastLimit = (limit: number, unit: string): DagcError =>
  new DagcError("LIMIT_EXCEEDED", `over the limit of ${limit.toLocaleString("en-US")} ${unit}`);

export function checkSize({ messages, instructions = [] }: View): void {
  let characters = instructions.reduce((sum, text) => sum + text.length, 0);
  for (const { parts } of messages) {
    for (const part of parts) {
      if (part.kind !== "media") characters += (part.kind === "call" ? part.arguments : part.text).length;
    }
  }
  if (characters > LIMITS.characters) throw pastLimit(LIMITS.characters, "characters of text in one conversation");
}
