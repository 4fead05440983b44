import type { View, ViewPart } from "@dagc/types";
import { argumentsOf } from "../link/call-arguments.js";
import { findValues, holdsValue } from "../link/values.js";

function readable(part: ViewPart): string[] {
  if (part.kind === "call") return argumentsOf(part.arguments).map(({ value }) => value);
  return part.kind === "media" ? [] : [part.text];
}

/** A test for whether the model can read a value or a phrase anywhere in a payload. */
export function showsIn({ messages, instructions = [] }: View): (value: string) => boolean {
  const texts = [...instructions, ...messages.flatMap(({ parts }) => parts.flatMap(readable))];
  const text = texts.join("\n");
  // Most values are found at once in this set, which spares a search of the whole text for each.
  const known = new Set([...texts, ...findValues(text)]);
  return (value) => known.has(value) || holdsValue(text, value);
}
