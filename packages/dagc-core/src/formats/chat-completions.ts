import type { Role } from "@dagc/types";
import { anthropicBlocks, withCacheControl } from "./anthropic.js";
import { jsonText } from "./json-text.js";
import { type ContentTurn, contentTurn, isData, plainAssistant, ROLES, roleIn } from "./list/content.js";
import type { Envelope } from "./list/envelope.js";
import type { ListFormat, Request } from "./list/format.js";
import { callLeaf, idOf, opaqueLeaf, reasoningLeaf, reasoningText } from "./list/leaves.js";
import type { Block, Leaf } from "./list/turn.js";
import {
  expectList,
  expectRecord,
  fieldsOf,
  isRecord,
  itemsOf,
  type Native,
  numberOf,
  omit,
  stringOf,
} from "./native.js";
import { isClaude } from "./thinking.js";

// The TypeScript SDKs of Mistral, Cohere and OpenRouter spell these messages in camel case.

/** Where compatible servers and gateways put reasoning. Several may hold the same text. */
const REASONING_FIELDS = [
  "reasoning_content",
  "reasoning",
  "thinking",
  "thinking_blocks",
  "reasoning_details",
  "reasoningDetails",
];

/** A call in OpenAI's spelling, or in the flat one of traces and frameworks. */
export function chatCall(native: unknown): Leaf {
  const outer = expectRecord(native, "a tool call");
  const call = fieldsOf(outer.function ?? outer.custom ?? outer);
  const input = call.arguments ?? call.args ?? call.input ?? call.parameters;
  const leaf = callLeaf(native, outer.id, call.name ?? call.tool, input);
  leaf.field = "tool_calls";
  return leaf;
}

function reasoningOf(message: Native): Leaf | undefined {
  const blocks = itemsOf(message.thinking_blocks ?? message.reasoning_details ?? message.reasoningDetails);
  const text = stringOf(message.reasoning_content) ?? stringOf(message.reasoning) ?? stringOf(message.thinking);
  if (!text && blocks.length === 0) return undefined;
  const signed = blocks.some((block) => fieldsOf(block).signature || fieldsOf(block).type === "redacted_thinking");
  return { ...reasoningLeaf(undefined, text ?? reasoningText(blocks), signed), field: "reasoning" };
}

/** A message with its content under `key`. */
export function chatTurn(message: Native, role: Role, key = "content"): ContentTurn {
  const reasoning = role === "assistant" ? reasoningOf(message) : undefined;
  const put = (content: unknown, blocks: readonly Block[]): Native => ({
    ...(reasoning && !blocks.includes(reasoning) ? omit(message, REASONING_FIELDS) : message),
    ...(content === undefined ? {} : { [key]: content }),
  });
  const content = role === "tool" && isData(message[key]) ? jsonText(message[key]) : message[key];
  const turn = contentTurn(message, role, content, anthropicBlocks, put);
  turn.name = stringOf(message.name);
  if (role === "tool") turn.callId = idOf(message.tool_call_id ?? message.toolCallId);
  if (role !== "assistant") return turn;

  if (reasoning) turn.blocks.unshift(reasoning);
  if (typeof message.refusal === "string") turn.blocks.push({ ...opaqueLeaf(null, message.refusal), field: "refusal" });
  const calls = expectList(message.tool_calls ?? message.toolCalls ?? [], "tool_calls");
  for (const call of calls) turn.blocks.push(chatCall(call));
  const single = message.function_call ?? message.tool_call;
  if (single != null) turn.blocks.push(chatCall(single));
  return turn;
}

export function chatRequest({ body }: Envelope): Request {
  const model = stringOf(body.model);
  return {
    instructions: body.system,
    tools: [...itemsOf(body.tools), ...itemsOf(body.functions)],
    model,
    reservedOutputTokens: numberOf(body.max_completion_tokens ?? body.max_tokens ?? body.maxTokens),
    thinking: body.thinking,
    cacheMark: body.cache_control,
    // A gateway in front of Claude may or may not add cache marks.
    caching: model === undefined || isClaude(model) ? undefined : "automatic",
  };
}

const isChatMessage = (item: unknown): boolean =>
  isRecord(item) &&
  ROLES.has(item.role) &&
  item.tool_call === undefined &&
  (item.content !== undefined || Boolean(item.tool_calls ?? item.toolCalls ?? item.function_call));

export const chatCompletions: ListFormat = {
  name: "openai-chat",
  recognises: ({ items }) => items.every(isChatMessage),
  turn(item) {
    const message = expectRecord(item, "a message");
    return chatTurn(message, roleIn(ROLES, message.role));
  },
  request: chatRequest,
  plain: plainAssistant,
  withCacheMark: withCacheControl,
};
