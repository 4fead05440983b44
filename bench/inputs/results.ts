import type { Message } from "./traces.js";

export function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

/** Tool messages, and for agents with no tool calls the user messages that carry a command's output. */
export function resultsOf(history: readonly Message[]): string[] {
  const followsCommand = (at: number): boolean => /```(ba)?sh\n/.test(String(history[at - 1]?.content));
  return history
    .filter(({ role }, at) => role === "tool" || (role === "user" && followsCommand(at)))
    .flatMap(({ content }) => (typeof content === "string" ? [content] : []));
}

export const jsonResultsOf = (history: readonly Message[]): string[] => resultsOf(history).filter(isJson);

/** The first and the last messages, as a cruder compressor would leave them. */
export const truncated = (history: readonly Message[]): Message[] => [
  ...history.slice(0, 2),
  ...history.slice(history.findLastIndex(({ role }) => role === "assistant")),
];
