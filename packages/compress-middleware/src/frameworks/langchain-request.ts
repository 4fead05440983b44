import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import { convertToOpenAITool, isLangChainTool } from "@langchain/core/utils/function_calling";
import type { Usage } from "./model-call.js";

/** Where chat models, and the runnables that `bindTools` makes of them, keep their settings. */
interface Settings {
  model?: unknown;
  thinking?: unknown;
  tools?: unknown[];
  bound?: Settings;
  config?: Settings;
  kwargs?: Settings;
  defaultOptions?: Settings;
}

export interface LangChainRequest extends Pick<Settings, "model" | "thinking" | "tools"> {
  messages: BaseMessage[];
}

/** Turning a Zod schema into JSON takes longer than compressing a request, so each tool is done once. */
const definitions = new WeakMap<object, unknown>();

/** All that the model will read, as one payload. */
export function requestTo(runnable: object, messages: BaseMessage[], tools?: unknown[]): LangChainRequest {
  const { bound, config, kwargs, defaultOptions } = runnable as Settings;
  const { model, thinking } = bound ?? (runnable as Settings);
  const offered = tools ?? config?.tools ?? kwargs?.tools ?? defaultOptions?.tools;
  return { model, thinking, messages, tools: offered?.map(definitionOf) };
}

/** A model with structured output can give any value, or none. */
export function usageOf(reply: unknown): Usage {
  const { usage_metadata: usage, content }: Partial<AIMessage> = Object(reply);
  return { input: usage?.input_tokens, output: usage?.output_tokens, written: content };
}

function definitionOf(tool: unknown): unknown {
  if (!isLangChainTool(tool)) return tool;
  if (!definitions.has(tool)) definitions.set(tool, convertToOpenAITool(tool));
  return definitions.get(tool);
}
