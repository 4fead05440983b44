import { anthropic, bedrock } from "./claude.js";
import { aiSdk, langChain } from "./frameworks.js";
import { gemini } from "./gemini.js";
import { agents, chat, responses } from "./openai.js";
import { type ChatMessage, scriptOf, type WriteOptions } from "./script.js";

export type { ChatMessage, WriteOptions };

const WRITERS = {
  "openai-chat": chat,
  "openai-responses": responses,
  "openai-agents": agents,
  anthropic,
  gemini,
  bedrock,
  "ai-sdk": aiSdk,
  langchain: langChain,
};

export type WrittenFormat = keyof typeof WRITERS;

export const WRITTEN_FORMATS = Object.keys(WRITERS) as readonly WrittenFormat[];

/**
 * Writes the text, calls and results of a Chat Completions history as a request in another format, with a
 * definition for each tool that it calls. It is meant for tests and benchmarks: all else is left out.
 * @example writeAs("gemini", [{ role: "user", content: "Hi" }]).contents // [{ role: "user", parts: [{ text: "Hi" }] }]
 */
export const writeAs = (
  format: WrittenFormat,
  history: readonly ChatMessage[],
  options: WriteOptions = {},
): Record<string, unknown> => ({ ...WRITERS[format](scriptOf(history, options)) });
