import type { Role } from "@dagc/types";
import { asText } from "../json-text.js";
import { mediaPart } from "../media.js";
import { expectRecord, fieldsOf, isRecord, malformed, type Native, stringOf, typeOf } from "../native.js";
import { type Envelope, someItem } from "./envelope.js";
import { cacheMarkOf, opaqueLeaf, textBlockLeaf, textLeaf, unknownLeaf } from "./leaves.js";
import { type Block, type Leaf, partOf, type Turn } from "./turn.js";

/** How a format spells the blocks of a message's content. */
export interface Vocabulary {
  read(block: Native, role: Role): Block;
  text(text: string): Native;
}

const MEDIA = /^(input_|output_)?(image|audio|video|file|media|document)([_-](url|data|id|file-id|reference))?$/;
const CACHE_FIELDS = ["cache_control", "prompt_cache_breakpoint", "promptCacheBreakpoint"];

/** Reads the blocks that all formats with a `type` on each block spell alike: text, media and refusals. */
export function commonBlock(block: Native, textType = "text"): Leaf {
  const type = typeOf(block);
  if (type === "text" || type === "input_text" || type === "output_text") return textBlockLeaf(block);
  if (type === "refusal") return opaqueLeaf(block, stringOf(block.refusal) ?? "");
  if (!MEDIA.test(type)) return type === "" && "text" in block ? textBlockLeaf(block) : unknownLeaf(block);
  const cacheFields = CACHE_FIELDS.filter((key) => key in block).map((key) => [key, block[key]]);
  return {
    native: block,
    part: mediaPart(`${type} ${stringOf(block.mediaType ?? block.mimeType ?? block.mime_type)}`, block),
    rewrite: (text) => ({ type: textType, text, ...Object.fromEntries(cacheFields) }),
  };
}

/** Traces and frameworks put a tool's own list, such as rows, where blocks would be. */
export const isData = (content: unknown): boolean =>
  Array.isArray(content) &&
  content.length > 0 &&
  !content.map(typeOf).some((type) => type.endsWith("text") || MEDIA.test(type));

function blocksOf(content: unknown, role: Role, vocabulary: Vocabulary): Block[] {
  if (content == null || content === "") return [];
  if (Array.isArray(content)) {
    return content.map((native) => {
      if (typeof native === "string") return textLeaf(native, native, (text) => text);
      const block = vocabulary.read(expectRecord(native, "each block of content"), role);
      block.cacheMark ??= cacheMarkOf(native);
      return block;
    });
  }
  if (typeof content !== "string" && role !== "tool" && !isRecord(content)) {
    throw malformed("content", "a string or a list of blocks", content);
  }
  const text = asText(content);
  return [textLeaf(vocabulary.text(text), text, vocabulary.text)];
}

/** Content that was no list stays a string, for as long as it is one plain text. */
function contentOf(blocks: readonly Block[], original: unknown): unknown {
  const own = blocks.filter((block) => (block as Leaf).field === undefined);
  if (Array.isArray(original)) return own.map(({ native }) => native);
  if (own.length === 0) return original;
  const part = partOf(own[0]);
  const isPlain = own.length === 1 && part?.kind === "text" && !cacheMarkOf(fieldsOf(own[0].native));
  return isPlain ? part.text : own.map(({ native }) => native);
}

export type ContentTurn = Turn & { blocks: Block[] };

/** A turn whose content is a string, structured data or a list of blocks. `put` gives the item with new content. */
export function contentTurn(
  native: Native,
  role: Role,
  content: unknown,
  vocabulary: Vocabulary,
  put: (content: unknown, blocks: readonly Block[]) => unknown = (next) => ({ ...native, content: next }),
): ContentTurn {
  return {
    native,
    role,
    blocks: blocksOf(content, role, vocabulary),
    rebuild: (blocks) => put(contentOf(blocks, content), blocks),
    textBlock: vocabulary.text,
    name: undefined,
    callId: undefined,
    isError: undefined,
    pinned: undefined,
    cacheMark: cacheMarkOf(native),
  };
}

export const typedText = (text: string): Native => ({ type: "text", text });

/** A list where the message that it replaces had one: some formats that read alike take no string. */
export const plainContent = (text: string, like: unknown): unknown => (Array.isArray(like) ? [typedText(text)] : text);

export const plainAssistant = (text: string, like: Native): Native => ({
  role: "assistant",
  content: plainContent(text, like.content),
});

export function roleIn(roles: ReadonlyMap<unknown, Role>, role: unknown, field = "role"): Role {
  const known = roles.get(role);
  if (known) return known;
  throw malformed(field, `one of ${[...roles.keys()].filter(Boolean).join(", ")}`, role);
}

export const ROLES: ReadonlyMap<unknown, Role> = new Map([
  ["system", "instruction"],
  ["developer", "instruction"],
  ["user", "user"],
  ["assistant", "assistant"],
  ["tool", "tool"],
  ["function", "tool"],
]);

/** Whether a message has Chat Completions' calls or a loose role, which the readers of other formats would miss. */
export const isChatLike = (envelope: Envelope): boolean =>
  someItem(envelope, (item) =>
    item.role === undefined
      ? (item.from ?? item.speaker)
      : !ROLES.has(item.role) ||
        (item.tool_calls ?? item.toolCalls ?? item.tool_call_id ?? item.tool_call ?? item.function_call),
  );
