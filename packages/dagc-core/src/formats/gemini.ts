import type { Role } from "@dagc/types";
import { jsonText } from "./json-text.js";
import { roleIn } from "./list/content.js";
import { someItem } from "./list/envelope.js";
import type { ListFormat } from "./list/format.js";
import { isUnfinished } from "./list/group.js";
import { callLeaf, idOf, reasoningLeaf, textBlockLeaf, textLeaf, unknownLeaf } from "./list/leaves.js";
import { type Block, type Leaf, partOf, type Turn } from "./list/turn.js";
import { mediaPart } from "./media.js";
import { expectList, expectRecord, fieldsOf, itemsOf, type Native, numberOf, omit, stringOf } from "./native.js";

// The REST API takes each field in snake case too, and the Python SDK saves them so.

const GEMINI_ROLES: ReadonlyMap<unknown, Role> = new Map([
  [undefined, "user"],
  ["user", "user"],
  ["model", "assistant"],
  ["function", "user"],
  ["tool", "user"],
  ["system", "instruction"],
]);

function mediaLeaf(part: Native): Leaf | undefined {
  const held = part.inlineData ?? part.inline_data ?? part.fileData ?? part.file_data;
  if (!held) return undefined;
  const blob = fieldsOf(held);
  const media = mediaPart(stringOf(blob.mimeType ?? blob.mime_type) ?? "", blob);
  // A response can point at a named part, which must then stay.
  if (blob.displayName ?? blob.display_name) media.image = false;
  return { native: part, part: media, rewrite: (text) => ({ text }) };
}

/** `response` stays an object: shortened text goes under its only key, or under the key that the API reserves. */
function readResponse(part: Native, field: string): Turn {
  const result = expectRecord(part[field], field);
  const response = fieldsOf(result.response);
  const keys = Object.keys(response);
  const isError = Boolean(response.error);
  const only = keys.length === 1 ? stringOf(response[keys[0]]) : undefined;
  const key = only === undefined ? (isError ? "error" : "output") : keys[0];
  const text = textLeaf(response, only ?? (keys.length === 0 ? "" : jsonText(response)), (next) => next);
  const attached = itemsOf(result.parts).map((native) => mediaLeaf(fieldsOf(native)) ?? unknownLeaf(native));
  const rebuild = (blocks: readonly Block[]): Native => {
    // A response's own parts take only media, so the mark for an image joins the text.
    const texts = blocks.map(partOf).flatMap((it) => (it?.kind === "text" ? it.text : []));
    const parts = blocks.slice(1).flatMap((block) => (partOf(block)?.kind === "text" ? [] : [block.native]));
    const rest = parts.length > 0 ? { ...result, parts } : attached.length > 0 ? omit(result, ["parts"]) : result;
    return { ...part, [field]: { ...rest, response: { [key]: texts.join("\n") } } };
  };
  return {
    native: part,
    role: "tool",
    blocks: [text, ...attached],
    rebuild,
    name: stringOf(result.name),
    callId: idOf(result.id),
    isError,
    pinned: Boolean(result.willContinue ?? result.will_continue),
  };
}

function readPart(native: unknown): Block {
  if (typeof native === "string") return textLeaf(native, native, (text) => text);
  const part = expectRecord(native, "each part");
  if (part.thought) return reasoningLeaf(part, part.text);
  if (part.text != null) return textBlockLeaf(part);
  if (part.functionResponse) return readResponse(part, "functionResponse");
  if (part.function_response) return readResponse(part, "function_response");
  const call = part.functionCall ?? part.function_call;
  if (call) return callLeaf(part, fieldsOf(call).id, fieldsOf(call).name, fieldsOf(call).args);
  const isBareSignature = Object.keys(part).every((key) => /^thought_?signature$/i.test(key));
  return isBareSignature ? { native } : (mediaLeaf(part) ?? unknownLeaf(part));
}

export const gemini: ListFormat = {
  name: "gemini",
  recognises: (envelope) =>
    envelope.key === "contents" ||
    (someItem(envelope, ({ parts }) => itemsOf(parts).some((part) => fieldsOf(part).type === undefined)) &&
      !someItem(envelope, ({ role }) => role === "assistant")),
  turn(item) {
    const content = expectRecord(item, "a turn");
    return {
      native: content,
      role: roleIn(GEMINI_ROLES, content.role ?? undefined),
      blocks: expectList(content.parts ?? [], "parts").map(readPart),
      rebuild: (blocks) => ({ ...content, parts: blocks.map(({ native }) => native) }),
      textBlock: (text) => ({ text }),
    };
  },
  request({ body }) {
    // The SDK gathers in `config` what REST spreads over the body.
    const settings = { ...body, ...fieldsOf(body.generationConfig ?? body.generation_config ?? body.config) };
    const system = settings.systemInstruction ?? settings.system_instruction;
    return {
      instructions: fieldsOf(system).parts ?? system,
      tools: itemsOf(settings.tools).flatMap(
        (tool) => fieldsOf(tool).functionDeclarations ?? fieldsOf(tool).function_declarations ?? tool,
      ),
      model: stringOf(body.model),
      reservedOutputTokens: numberOf(settings.maxOutputTokens ?? settings.max_output_tokens),
      caching: "automatic",
      historyOnServer: Boolean(settings.cachedContent ?? settings.cached_content),
    };
  },
  plain: (text) => ({ role: "model", parts: [{ text }] }),
  continues: (_turn, open) => isUnfinished(open),
  // A turn of calls must come right after a user turn or a turn of responses.
  merges: ["assistant"],
};
