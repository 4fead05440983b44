import type { ViewMessage, ViewPart } from "@dagc/types";

export interface ProviderCompaction {
  /** The message that holds it. */
  at: number;
  /** The item as it was sent, which tells one compaction from the next. */
  item: string;
  /** Absent when the provider encrypts it. */
  summary?: string;
}

/** The newest of Anthropic's `compaction` blocks or OpenAI's `compaction` items, from message `from` on. */
export function findProviderCompaction(messages: readonly ViewMessage[], from = 0): ProviderCompaction | undefined {
  for (let at = messages.length - 1; at >= from; at--) {
    for (const part of messages[at]?.parts ?? []) {
      const found = compactionIn(part);
      if (found) return { at, ...found };
    }
  }
  return undefined;
}

function compactionIn(part: ViewPart): Omit<ProviderCompaction, "at"> | undefined {
  if (part.kind !== "opaque" || !part.text.includes('"type":"compaction"')) return undefined;
  const { content } = JSON.parse(part.text);
  return { item: part.text, summary: typeof content === "string" ? content : undefined };
}
