import { jsonText } from "./json-text.js";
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
import { someBlock, someItem } from "./list/envelope.js";
import type { ListFormat } from "./list/format.js";
import { callLeaf, idOf, opaqueLeaf, reasoningLeaf, unknownLeaf } from "./list/leaves.js";
import type { Block, Turn } from "./list/turn.js";
import { expectRecord, fieldsOf, isRecord, type Native, numberOf, stringOf, typeOf } from "./native.js";

const OWN_PARTS = /^(tool-(call|result|approval-\w+)|reasoning)$/;

const optionsOf = (part: Native, provider: string): Native => fieldsOf(fieldsOf(part.providerOptions)[provider]);

/** OpenAI's provider sends a stored item by its id and ignores the text, so an edit would have no effect. */
const isStored = (part: Native): boolean =>
  Boolean(optionsOf(part, "openai").itemId ?? optionsOf(part, "azure").itemId);

function isSigned(part: Native): boolean {
  const { signature, redactedData } = { ...optionsOf(part, "bedrock"), ...optionsOf(part, "anthropic") };
  return Boolean(signature ?? redactedData);
}

const outputBlocks: Vocabulary = { text: typedText, read: (block) => commonBlock(block) };

/** Shortened JSON is no longer JSON, so its output becomes the text of the same kind. */
function readResult(part: Native): Turn {
  const output = expectRecord(part.output, "a tool result's output");
  const type = typeOf(output);
  const isError = type.startsWith("error-");
  const content = type.endsWith("json") ? jsonText(output.value) : output.value;
  const put = (value: unknown): Native => ({
    ...part,
    output: { ...output, type: type.replace("json", "text"), value },
  });
  const turn = contentTurn(part, "tool", content, outputBlocks, put);
  if (type === "execution-denied") turn.blocks.push(opaqueLeaf(output, stringOf(output.reason) ?? type));
  turn.name = stringOf(part.toolName);
  turn.callId = idOf(part.toolCallId);
  turn.isError = isError;
  return turn;
}

const parts: Vocabulary = {
  text: typedText,
  read(part, role): Block {
    const tied = isStored(part);
    switch (part.type) {
      case "tool-call": {
        const call = callLeaf(part, part.toolCallId, part.toolName, part.input);
        return part.providerExecuted ? unknownLeaf(part) : { ...call, tied };
      }
      case "tool-result":
        return role === "tool" ? readResult(part) : unknownLeaf(part);
      case "reasoning":
        return { ...reasoningLeaf(part, part.text, isSigned(part)), tied };
      case "text":
        if (optionsOf(part, "anthropic").type === "compaction") return unknownLeaf(part);
        return tied ? { ...opaqueLeaf(part, stringOf(part.text) ?? ""), tied } : commonBlock(part);
      default:
        return commonBlock(part);
    }
  },
};

const isOwnPart = (part: Native): unknown => part.providerOptions ?? part.mediaType ?? OWN_PARTS.test(typeOf(part));

export const aiSdk: ListFormat = {
  name: "ai-sdk",
  recognises: (envelope) =>
    (envelope.key === "prompt" ||
      isRecord(envelope.body.tools) ||
      someItem(envelope, ({ providerOptions }) => providerOptions) ||
      someBlock(envelope, isOwnPart)) &&
    !isChatLike(envelope),
  turn(item) {
    const message = expectRecord(item, "a message");
    return contentTurn(message, roleIn(ROLES, message.role), message.content, parts);
  },
  request({ body }) {
    const { tools, model } = body;
    const { thinking, cacheControl } = optionsOf(body, "anthropic");
    return {
      instructions: body.system ?? body.instructions,
      tools: Array.isArray(tools)
        ? tools
        : Object.entries(fieldsOf(tools)).map(([name, tool]) => ({ name, ...fieldsOf(tool) })),
      model: stringOf(model) ?? stringOf(fieldsOf(model).modelId),
      reservedOutputTokens: numberOf(body.maxOutputTokens),
      thinking,
      cacheMark: cacheControl,
      historyOnServer: Boolean(optionsOf(body, "openai").previousResponseId || optionsOf(body, "openai").conversation),
    };
  },
  plain: plainAssistant,
  withCacheMark(block, mark) {
    const options = mark.type === "default" ? { bedrock: { cachePoint: mark } } : { anthropic: { cacheControl: mark } };
    return [{ ...fieldsOf(block), providerOptions: { ...fieldsOf(fieldsOf(block).providerOptions), ...options } }];
  },
};
