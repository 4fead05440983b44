import type { ViewMessage, ViewPart } from "@dagc/types";

export interface ProviderCompaction {
  /** The message that holds it. */
  at: number;
  /** The item as a view shows it, which tells one compaction from the next. */
  item: string;
  /** Absent when the provider encrypts it. */
  summary?: string;
}

/** The AI SDK carries Anthropic's compaction as a text block, the only one that a view shows as opaque JSON. */
const COMPACTION = /^\{"type":"text"|"type":"compaction"/;

/** The newest of Anthropic's `compaction` blocks or OpenAI's `compaction` items. */
export function findProviderCompaction(messages: readonly ViewMessage[]): ProviderCompaction | undefined {
  for (let at = messages.length - 1; at >= 0; at--) {
    for (const part of messages[at].parts) {
      const found = compactionIn(part);
      if (found) return { at, ...found };
    }
  }
  return undefined;
}

export function compactionIn(part: ViewPart): Omit<ProviderCompaction, "at"> | undefined {
  if (part.kind !== "opaque" || !COMPACTION.test(part.text)) return undefined;
  try {
    const { type, content, text } = JSON.parse(part.text);
    // Anthropic marks a compaction that failed with a null content, and then ignores the block.
    if ((type !== "compaction" && type !== "text") || content === null) return undefined;
    return { item: part.text, summary: [content, text].find((field) => typeof field === "string") };
  } catch {
    return undefined;
  }
}
