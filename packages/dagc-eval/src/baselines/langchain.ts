import {
  AIMessage,
  type BaseMessage,
  HumanMessage,
  SystemMessage,
  ToolMessage,
  trimMessages,
} from "@langchain/core/messages";
import type { Contestant } from "../contestants/contestant.js";
import { tokensOf } from "../transcript.js";
import { baseline, removal, tokensAt } from "./baseline.js";

const CLASSES = { instruction: SystemMessage, user: HumanMessage, assistant: AIMessage };

/** LangChain's token buffer, `trimMessages`. It chooses among stand-ins that name the real messages. */
export const langChainTrim = (): Contestant =>
  baseline("LangChain trimMessages", "@langchain/core", async ({ messages, excess }) => {
    const indexesOf = (some: readonly BaseMessage[]): number[] => some.map(({ content }) => Number(content));
    const standIns = messages.map(({ role, callId = "" }, at) =>
      role === "tool" ? new ToolMessage(String(at), callId) : new CLASSES[role](String(at)),
    );
    const trimmed = await trimMessages(standIns, {
      maxTokens: tokensOf(messages) - excess,
      tokenCounter: (some) => tokensAt(messages, indexesOf(some)),
      strategy: "last",
      includeSystem: true,
      startOn: ["human", "ai"],
    });
    // It returns a list with a hole when nothing fits.
    const kept = new Set(indexesOf(trimmed.filter(Boolean)));
    return removal([...messages.keys()].filter((at) => !kept.has(at)));
  });
