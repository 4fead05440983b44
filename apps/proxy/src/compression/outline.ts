import { createHash } from "node:crypto";
import type { Caching, View, ViewMessage } from "@dagc/types";

/** What it takes to explain a cache miss. It holds none of the conversation's text. */
export interface Outline {
  model?: string;
  caching?: Caching;
  tools: string;
  instructions: string;
  /** Names this request's history. */
  key: string;
  /** The `key` of the request that the newest assistant message answered, if there is one. */
  previousKey?: string;
}

/** With its length, this much of a text's end tells it from others, at a fraction of the cost of hashing it. */
const SAMPLE_CHARACTERS = 48;
const MAX_MODEL_CHARACTERS = 200;

const digest = (texts: readonly string[]): string => createHash("sha1").update(texts.join("\0")).digest("base64url");

function sketch({ role, parts }: ViewMessage): string {
  let text: string = role;
  for (const part of parts) {
    if (part.kind === "call") text += part.id;
    else if (part.kind === "text") text += `${part.text.length}${part.text.slice(-SAMPLE_CHARACTERS)}`;
  }
  return text;
}

export function outlineOf(view: View, namespace: string): Outline {
  const opening = view.messages.findIndex(({ role }) => role !== "instruction");
  const history = view.messages.slice(opening);
  const leading = view.messages.slice(0, Math.max(0, opening)).flatMap(({ parts }) => parts);
  const sketches = history.map(sketch);
  let answered = history.findLastIndex(({ role }) => role === "assistant");
  while (history[answered - 1]?.role === "assistant") answered--;
  return {
    model: view.model?.slice(0, MAX_MODEL_CHARACTERS),
    caching: view.caching,
    tools: digest((view.tools ?? []).map(({ text }) => text)),
    instructions: digest([...(view.instructions ?? []), ...leading.map((part) => ("text" in part ? part.text : ""))]),
    key: digest([namespace, ...sketches]),
    previousKey: answered > 0 ? digest([namespace, ...sketches.slice(0, answered)]) : undefined,
  };
}
