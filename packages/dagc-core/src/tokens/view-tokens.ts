import type { View, ViewMessage, ViewPart } from "@dagc/types";
import type { Counter } from "./counter.js";

/** What a provider spends on a message's role and delimiters. */
export const FRAMING_TOKENS = 3;

export function partTokens(part: ViewPart, counter: Counter): number {
  if (part.kind === "media") return part.tokens;
  return counter.count(part.kind === "call" ? `\n${part.name} ${part.arguments}` : part.text);
}

export const messageTokens = (message: ViewMessage, counter: Counter): number =>
  message.parts.reduce((sum, part) => sum + partTokens(part, counter), FRAMING_TOKENS);

/** Instructions and tool definitions that stand outside the list of messages. */
export const preambleTokens = ({ instructions = [], tools = [] }: View, counter: Pick<Counter, "count">): number =>
  instructions.reduce((sum, text) => sum + FRAMING_TOKENS + counter.count(text), 0) +
  tools.reduce((sum, tool) => sum + counter.count(tool.text), 0);

/** All that the model reads, as `maxTokens` counts it. */
export const viewTokens = (view: View, counter: Counter): number =>
  view.messages.reduce((sum, message) => sum + messageTokens(message, counter), preambleTokens(view, counter));
