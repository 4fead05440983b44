import { Settings } from "@llamaindex/core/global";
import { createMemory } from "@llamaindex/core/memory";
import type { Contestant } from "../contestants/contestant.js";
import { baseline, removal, tokensAt } from "./baseline.js";

/**
 * LlamaIndex's token buffer, `Memory`. It chooses among stand-ins that name the real messages. Its agents keep their
 * instructions outside the buffer.
 */
export const llamaIndexMemory = (): Contestant =>
  baseline("LlamaIndex Memory", "@llamaindex/core", async ({ messages, excess }) => {
    const indexes = [...messages.keys()].filter((at) => messages[at].role !== "instruction");
    const memory = createMemory(
      indexes.map((at) => ({ role: messages[at].role === "assistant" ? "assistant" : "user", content: String(at) })),
      { tokenLimit: Math.max(1, tokensAt(messages, indexes) - excess), shortTermTokenLimitRatio: 1 },
    );
    // It counts the contents joined by spaces, and reads only the length of the result.
    const tokenizer = {
      encode: (text: string) => ({ length: tokensAt(messages, text.split(" ").map(Number)) }) as Uint32Array,
      decode: () => "",
    };
    const buffered = await Settings.withTokenizer(tokenizer, () => memory.getLLM());
    const kept = new Set(buffered.map(({ content }) => Number(content)));
    return removal(indexes.filter((at) => !kept.has(at)));
  });
