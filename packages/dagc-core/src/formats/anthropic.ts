import {
  commonBlock,
  contentTurn,
  isChatLike,
  plainAssistant,
  ROLES,
  roleIn,
  typedText,
  type Vocabulary,
} from "./list/content.js";
import { type Envelope, someBlock, someItem } from "./list/envelope.js";
import type { ListFormat } from "./list/format.js";
import { isUnfinished } from "./list/group.js";
import { callLeaf, idOf, opaqueLeaf, readableText, reasoningLeaf, unknownLeaf } from "./list/leaves.js";
import type { Block, Turn } from "./list/turn.js";
import { expectRecord, fieldsOf, itemsOf, type Native, numberOf, stringOf, typeOf } from "./native.js";
import { isClaude } from "./thinking.js";

const OWN_BLOCKS = /^((server_|mcp_)?tool_use|(\w+_)?tool_result|(redacted_)?thinking|compaction|search_result)$/;

/** Citations count documents by their place in the request. */
const isCited = (block: Native): boolean => fieldsOf(block.citations).enabled === true;

/** A call that the provider's own code made is part of that run. */
export const isProgrammatic = ({ caller }: Native): boolean => caller != null && fieldsOf(caller).type !== "direct";

function readResult(block: Native): Turn {
  const turn = contentTurn(block, "tool", block.content, anthropicBlocks);
  turn.callId = idOf(block.tool_use_id);
  turn.isError = block.is_error === true || block.status === "failed";
  turn.pinned = block.status === "running";
  return turn;
}

/** Other formats carry these blocks too, when a gateway or a framework stands in front of Claude. */
export const anthropicBlocks: Vocabulary = {
  text: typedText,
  read(block, role): Block {
    switch (block.type) {
      case "tool_use":
        return { ...callLeaf(block, block.id, block.name, block.input), pinned: isProgrammatic(block) };
      case "tool_result":
        return role === "tool" ? unknownLeaf(block) : readResult(block);
      case "thinking":
      case "redacted_thinking":
        return reasoningLeaf(block, block.thinking, Boolean(block.signature ?? block.data));
      case "search_result":
        return { ...opaqueLeaf(block, readableText(block)), pinned: isCited(block) };
      case "document": {
        const isText = ["text", "content"].includes(typeOf(block.source));
        return { ...(isText ? opaqueLeaf(block, readableText(block)) : commonBlock(block)), pinned: isCited(block) };
      }
      default:
        return commonBlock(block);
    }
  },
};

export function anthropicTurn(item: unknown): Turn {
  const message = expectRecord(item, "a message");
  const turn = contentTurn(message, roleIn(ROLES, message.role), message.content, anthropicBlocks);
  // A system message inside the history must follow a user turn.
  turn.pinsPrevious = turn.role === "instruction";
  return turn;
}

export const withCacheControl = (block: unknown, mark: Native): unknown[] => [
  { ...(typeof block === "string" ? typedText(block) : fieldsOf(block)), cache_control: mark },
];

const isOwnBlock = (block: Native): boolean =>
  block.type !== "text" && ("source" in block || OWN_BLOCKS.test(typeOf(block)));

const hasChatTools = (envelope: Envelope): boolean =>
  itemsOf(envelope.body.tools).some((tool) => "function" in fieldsOf(tool)) ||
  someItem(envelope, ({ role }) => role === "tool");

function isAnthropicRequest({ body, key, items }: Envelope): boolean {
  if (key !== "messages" || fieldsOf(items[0]).role === "system") return false;
  if (body.anthropic_version || itemsOf(body.tools).some((tool) => "input_schema" in fieldsOf(tool))) return true;
  return body.max_tokens !== undefined && (body.system !== undefined || isClaude(stringOf(body.model)));
}

export const anthropic: ListFormat = {
  name: "anthropic",
  recognises: (envelope) =>
    (isAnthropicRequest(envelope) || someBlock(envelope, isOwnBlock)) &&
    !hasChatTools(envelope) &&
    !isChatLike(envelope),
  turn: anthropicTurn,
  request: ({ body }) => ({
    instructions: body.system,
    tools: itemsOf(body.tools),
    model: stringOf(body.model),
    reservedOutputTokens: numberOf(body.max_tokens),
    thinking: body.thinking,
    cacheMark: body.cache_control,
    caching: isClaude(stringOf(body.model)) || body.anthropic_version ? "none" : undefined,
    historyOnServer: fieldsOf(body.thread).type === "continue",
  }),
  plain: plainAssistant,
  continues: (_turn, open) => isUnfinished(open),
  merges: ["user", "assistant"],
  withCacheMark: withCacheControl,
};
