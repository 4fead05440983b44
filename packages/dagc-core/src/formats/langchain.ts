import type { Role } from "@dagc/types";
import { anthropicBlocks, withCacheControl } from "./anthropic.js";
import { chatCall, chatRequest } from "./chat-completions.js";
import { jsonText } from "./json-text.js";
import { contentTurn, isData, plainContent, ROLES, roleIn, typedText, type Vocabulary } from "./list/content.js";
import type { ListFormat } from "./list/format.js";
import { callLeaf, idOf, reasoningLeaf, reasoningText } from "./list/leaves.js";
import { type Block, partOf, type Turn } from "./list/turn.js";
import { expectRecord, fieldsOf, isRecord, itemsOf, type Native, omit, stringOf } from "./native.js";

const TYPES: ReadonlyMap<unknown, Role> = new Map([...ROLES, ["human", "user"], ["ai", "assistant"]]);
/** What a stand-in keeps of the message that it replaces, and what it keeps only as an empty list or object. */
const KEPT = ["type", "role", "id", "lc_serializable", "lc_namespace"];
const EMPTIED = ["tool_calls", "invalid_tool_calls", "tool_call_chunks", "additional_kwargs", "response_metadata"];

/** A message's type and fields in any of LangChain's forms, and the way back to that form. */
interface Unwrapped {
  type: unknown;
  fields: Native;
  wrap(fields: Native): unknown;
}

/** `toJSON` reads the constructor's arguments, so an instance's copy needs those changed too. */
function instanceLike(message: Native, fields: Native): unknown {
  const copy = Object.create(Object.getPrototypeOf(message));
  for (const symbol of Object.getOwnPropertySymbols(message)) copy[symbol] = Reflect.get(message, symbol);
  const given = Object.keys(fieldsOf(message.lc_kwargs)).filter((key) => key in fields);
  const kwargs = Object.fromEntries([...given, "content"].map((key) => [key, fields[key]]));
  return Object.assign(copy, fields, { lc_kwargs: kwargs });
}

function unwrap(item: unknown): Unwrapped {
  if (Array.isArray(item)) return { type: item[0], fields: { content: item[1] }, wrap: (it) => [item[0], it.content] };
  const message = expectRecord(item, "a message");
  if (message.lc_kwargs) {
    const type = message.type ?? (message as { _getType?(): string })._getType?.();
    return { type, fields: message, wrap: (fields) => instanceLike(message, fields) };
  }
  if (isRecord(message.kwargs)) {
    return { type: itemsOf(message.id).at(-1), fields: message.kwargs, wrap: (kwargs) => ({ ...message, kwargs }) };
  }
  if (isRecord(message.data))
    return { type: message.type, fields: message.data, wrap: (data) => ({ ...message, data }) };
  return { type: message.role ?? message.type, fields: message, wrap: (fields) => fields };
}

/** "AIMessageChunk" and "ai" alike. A generic message names its role. */
function typeName(type: unknown, fields: Native): unknown {
  if (TYPES.has(type)) return type;
  const name = stringOf(type)
    ?.replace(/Message(Chunk)?$/, "")
    .toLowerCase();
  return name === "chat" || name === "generic" ? fields.role : name;
}

/** LangChain's standard blocks, and the providers' own, which it passes on. */
const blocks: Vocabulary = {
  text: typedText,
  read(block, role): Block {
    switch (block.type) {
      case "tool_call":
      case "function_call":
        return callLeaf(block, block.call_id ?? block.id, block.name, block.args ?? block.arguments);
      case "functionCall":
        return { native: block };
      case "reasoning": {
        const text = block.reasoning ?? reasoningText(itemsOf(block.summary));
        const signed = Boolean(block.signature ?? fieldsOf(block.extras).signature);
        return { ...reasoningLeaf(block, text, signed), tied: !signed };
      }
      case "reasoning_content": {
        const { text, signature } = fieldsOf(block.reasoningText ?? block.reasoning_content);
        return reasoningLeaf(block, text, Boolean(signature));
      }
      default:
        return anthropicBlocks.read(block, role);
    }
  },
};

/** A call can stand both in `tool_calls` and in the content. It is read once, from the parsed form. */
function withCalls(content: readonly Block[], fields: Native): Block[] {
  const parsed = [
    ...itemsOf(fields.tool_calls),
    ...itemsOf(fields.invalid_tool_calls).filter((it) => fieldsOf(it).name),
  ];
  const calls = (parsed.length > 0 ? parsed : itemsOf(fieldsOf(fields.additional_kwargs).tool_calls)).map(chatCall);
  const unread = new Map(calls.map((call) => [call.part?.kind === "call" && call.part.id, call]));
  const merged = content.map((block) => {
    const part = partOf(block);
    const twin = part?.kind === "call" && unread.get(part.id);
    if (!twin) return block;
    calls.splice(calls.indexOf(twin), 1);
    unread.delete(part.id);
    return { ...block, part: twin.part };
  });
  return [...merged, ...calls];
}

function langChainTurn(item: unknown): Turn {
  const { type, fields, wrap } = unwrap(item);
  const role = roleIn(TYPES, typeName(type, fields), "a message's type");
  const content = role === "tool" && isData(fields.content) ? jsonText(fields.content) : fields.content;
  const turn = contentTurn(fields, role, content, blocks, (next) => wrap({ ...fields, content: next }));
  turn.name = stringOf(fields.name);
  if (role === "assistant") turn.blocks = withCalls(turn.blocks, fields);
  if (role === "tool") {
    turn.callId = idOf(fields.tool_call_id);
    turn.isError = fields.status === "error";
  }
  return turn;
}

function isLangChain(item: unknown): boolean {
  if (Array.isArray(item)) return item.length === 2 && TYPES.has(item[0]);
  const { lc, lc_kwargs, type, role, content, data } = fieldsOf(item);
  if (lc !== undefined || lc_kwargs !== undefined) return true;
  return (
    role === undefined &&
    /^(human|ai|tool)$/.test(stringOf(type) ?? "") &&
    (content ?? fieldsOf(data).content) !== undefined
  );
}

export const langChain: ListFormat = {
  name: "langchain",
  recognises: ({ items }) => items.some(isLangChain),
  turn: langChainTurn,
  request(envelope) {
    const request = chatRequest(envelope);
    const answered = envelope.items.findLast((item) => modelOf(item) !== undefined);
    return { ...request, model: request.model ?? (answered === undefined ? undefined : modelOf(answered)) };
  },
  plain(text, like) {
    const { fields, wrap } = unwrap(like);
    const emptied = EMPTIED.filter((key) => fields[key]).map((key) => [key, Array.isArray(fields[key]) ? [] : {}]);
    const dropped = Object.keys(fields).filter((key) => !KEPT.includes(key));
    return wrap({
      ...omit(fields, dropped),
      content: plainContent(text, fields.content),
      ...Object.fromEntries(emptied),
    });
  },
  withCacheMark: withCacheControl,
};

function modelOf(item: unknown): string | undefined {
  const { model, model_name } = fieldsOf(unwrap(item).fields.response_metadata);
  return stringOf(model ?? model_name);
}
