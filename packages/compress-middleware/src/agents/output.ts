import { copyWith, overlay } from "@dagc/core/intercept";

/** Where results keep their text: the AI SDK and Mastra, LangChain, the OpenAI Agents SDK. */
const TEXT_FIELDS = ["text", "content", "finalOutput"];

/** A LangChain agent or a graph gives its state, whose last message is the answer if the model wrote it. */
function answerIn(output: object): unknown {
  const messages: unknown = Reflect.get(output, "messages");
  return Array.isArray(messages) && messages.at(-1)?.type === "ai" ? messages.at(-1) : undefined;
}

export function textOf(output: unknown): string | undefined {
  if (typeof output === "string") return output;
  if (typeof output !== "object" || output === null) return undefined;
  const texts = TEXT_FIELDS.map((field) => Reflect.get(output, field)).filter((value) => typeof value === "string");
  return texts.find(Boolean) ?? texts[0] ?? textOf(answerIn(output));
}

/** The same kind of output, with `next` wherever it had `text`. The given one may be in the agent's own history. */
export function withText(output: unknown, text: string, next: string): unknown {
  if (next === text) return output;
  if (typeof output !== "object" || output === null) return next;
  const changes: Record<string, unknown> = {};
  const holdsText = (part?: { text?: unknown }): boolean => part?.text === text;
  for (const field of TEXT_FIELDS) {
    const value: unknown = Reflect.get(output, field);
    if (value === text) changes[field] = next;
    else if (Array.isArray(value) && value.some(holdsText)) {
      changes[field] = value.map((part) => (holdsText(part) ? { ...part, text: next } : part));
    }
  }
  const answer = answerIn(output);
  if (textOf(answer) === text)
    changes.messages = Reflect.get(output, "messages").with(-1, withText(answer, text, next));
  // Data that is stored or sent on, such as a LangChain message, must serialise with the new text.
  const isData = [Object.prototype, null].includes(Object.getPrototypeOf(output)) || "toJSON" in output;
  return isData ? copyWith(output, changes) : overlay(output, changes);
}
