import { asText, jsonText } from "../json-text.js";
import { LIMITS, pastLimit } from "../limits.js";
import { expectString, fieldsOf, isRecord, type Native, stringOf } from "../native.js";
import type { Leaf } from "./turn.js";

/** Fields that the model does not read as text. Cache marks move, so they must not show in a view. */
const UNREAD =
  /^(cache_?control|prompt_?cache_?breakpoint|provider(Options|Data)|(thought_?)?signature|encrypted_\w+)$/i;
/** A long run of base64, alone or in a data URL. */
const ENCODED = /^(data:[^,]{0,100},)?[\w+/-]{512}/;

function readable(value: unknown, depth: number): unknown {
  if (typeof value === "string") return ENCODED.test(value) ? "" : value;
  if (depth > LIMITS.depth) throw pastLimit(LIMITS.depth, "levels of nesting");
  if (Array.isArray(value)) return value.map((item) => readable(item, depth + 1));
  if (ArrayBuffer.isView(value)) return "";
  if (!isRecord(value) || value.isLosslessNumber) return value;
  const read = Object.entries(value).filter(([key]) => !UNREAD.test(key));
  return Object.fromEntries(read.map(([key, member]) => [key, readable(member, depth + 1)]));
}

/** What the model reads of a block that we do not know. */
export const readableText = (native: unknown): string => jsonText(readable(native, 1));

export function cacheMarkOf({ cache_control, cachePoint, providerOptions }: Native): Native | undefined {
  let mark = cache_control ?? cachePoint;
  if (providerOptions) {
    const { anthropic, bedrock, openrouter } = fieldsOf(providerOptions);
    const options = fieldsOf(anthropic ?? openrouter ?? bedrock);
    mark ??= options.cacheControl ?? options.cache_control ?? options.cachePoint;
  }
  return isRecord(mark) ? mark : undefined;
}

export const textLeaf = (native: unknown, text: string, rewrite: (text: string) => unknown): Leaf => ({
  native,
  part: text === "" ? undefined : { kind: "text", text },
  rewrite,
});

/** A block with its text in `text`. */
export const textBlockLeaf = (block: Native): Leaf =>
  textLeaf(block, expectString(block.text, "a text block's text"), (text) => ({ ...block, text }));

export function callLeaf(native: unknown, id: unknown, name: unknown, input: unknown): Leaf {
  const tool = expectString(name, "a tool call's name");
  return { native, part: { kind: "call", id: idOf(id), name: tool, arguments: asText(input ?? "{}") } };
}

/** Empty when there is none. */
export const idOf = (id: unknown): string => (typeof id === "number" ? String(id) : (stringOf(id) ?? ""));

export const reasoningLeaf = (native: unknown, text: unknown, signed = false): Leaf => ({
  native,
  part: { kind: "reasoning", text: stringOf(text) ?? "" },
  signed,
});

/** The readable text of a list of reasoning blocks. */
export const reasoningText = (blocks: readonly unknown[]): string =>
  blocks
    .map(fieldsOf)
    .flatMap(({ text, thinking, summary }) => stringOf(text ?? thinking ?? summary) || [])
    .join("\n");

export const opaqueLeaf = (native: unknown, text: string): Leaf => ({ native, part: { kind: "opaque", text } });

/** What we do not know stays where it is. */
export const unknownLeaf = (native: unknown): Leaf => ({ ...opaqueLeaf(native, readableText(native)), pinned: true });
