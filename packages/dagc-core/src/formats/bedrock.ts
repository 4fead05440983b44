import { jsonText } from "./json-text.js";
import { contentTurn, ROLES, roleIn, type Vocabulary } from "./list/content.js";
import { someBlock, someItem } from "./list/envelope.js";
import type { ListFormat } from "./list/format.js";
import {
  callLeaf,
  idOf,
  opaqueLeaf,
  readableText,
  reasoningLeaf,
  textBlockLeaf,
  textLeaf,
  unknownLeaf,
} from "./list/leaves.js";
import type { Block, Turn } from "./list/turn.js";
import { mediaPart } from "./media.js";
import { expectRecord, fieldsOf, itemsOf, type Native, numberOf, stringOf } from "./native.js";

const MEDIA = ["image", "document", "video", "audio"];
const OWN_BLOCKS = ["text", "toolUse", "toolResult", "reasoningContent", "cachePoint", "guardContent", ...MEDIA];

const textBlock = (text: string): Native => ({ text });

function readResult(block: Native): Turn {
  const result = expectRecord(block.toolResult, "toolResult");
  const put = (content: unknown): Native => ({ ...block, toolResult: { ...result, content } });
  const turn = contentTurn(block, "tool", result.content, blocks, put);
  turn.callId = idOf(result.toolUseId);
  turn.isError = result.status === "error";
  return turn;
}

const blocks: Vocabulary = {
  text: textBlock,
  read(block, role): Block {
    if (block.text !== undefined) return textBlockLeaf(block);
    if (block.json !== undefined) return textLeaf(block, jsonText(block.json), textBlock);
    if (block.toolResult && role !== "tool") return readResult(block);
    if (block.toolUse) {
      const { toolUseId, name, input, type } = fieldsOf(block.toolUse);
      return { ...callLeaf(block, toolUseId, name, input), pinned: type === "server_tool_use" };
    }
    if (block.reasoningContent) {
      const { reasoningText, redactedContent } = fieldsOf(block.reasoningContent);
      const { text, signature } = fieldsOf(reasoningText);
      return reasoningLeaf(block, text, Boolean(signature ?? redactedContent));
    }
    if (block.cachePoint) return { native: block };
    if (block.guardContent ?? block.citationsContent) return opaqueLeaf(block, readableText(block));
    const type = MEDIA.find((key) => block[key]);
    if (!type) return unknownLeaf(block);
    const pinned = fieldsOf(fieldsOf(block[type]).citations).enabled === true;
    return { native: block, part: mediaPart(type, block[type]), rewrite: textBlock, pinned };
  },
};

export const bedrock: ListFormat = {
  name: "bedrock",
  recognises: (envelope) =>
    ("modelId" in envelope.body ||
      someBlock(envelope, (block) => block.type === undefined && OWN_BLOCKS.some((key) => key in block))) &&
    !someItem(
      envelope,
      ({ role, content }) => (role !== "user" && role !== "assistant") || typeof content === "string",
    ),
  turn(item) {
    const message = expectRecord(item, "a message");
    return contentTurn(message, roleIn(ROLES, message.role), message.content, blocks);
  },
  request: ({ body }) => ({
    instructions: body.system,
    tools: itemsOf(fieldsOf(body.toolConfig).tools),
    model: stringOf(body.modelId),
    reservedOutputTokens: numberOf(fieldsOf(body.inferenceConfig).maxTokens),
    thinking: fieldsOf(body.additionalModelRequestFields).thinking,
    caching: body.modelId === undefined ? undefined : "none",
  }),
  plain: (text) => ({ role: "assistant", content: [textBlock(text)] }),
  merges: ["user", "assistant"],
  withCacheMark: (block, cachePoint) => [block, { cachePoint }],
};
