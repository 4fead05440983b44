import type { Role } from "@dagc/types";
import { chatCall, chatRequest, chatTurn } from "./chat-completions.js";
import { plainContent, ROLES } from "./list/content.js";
import { someItem } from "./list/envelope.js";
import type { ListFormat } from "./list/format.js";
import { opaqueLeaf } from "./list/leaves.js";
import type { Leaf, Turn } from "./list/turn.js";
import { expectRecord, fieldsOf, isRecord, malformed, type Native, stringOf } from "./native.js";

// Traces as people and data sets write them, ShareGPT among them.

/** Under these, a word that is no role is an agent's name. */
const SPEAKER_KEYS = ["from", "speaker", "sender", "author", "agent"];
const ROLE_KEYS = ["role", ...SPEAKER_KEYS, "type"];
const CONTENT_KEYS = ["content", "value", "text", "message", "parts", "body", "utterance", "output", "result"];
/** Roles of a message that is a call, written as JSON. */
const CALL_ROLES = ["function_call", "tool_call"];
const spelled = (role: Role, names: string[]): [string, Role][] => names.map((name) => [name, role]);
const SPELLINGS: ReadonlyMap<unknown, Role> = new Map([
  ...ROLES,
  ...spelled("user", ["human", "customer", "client", "usr", "prompter"]),
  ...spelled("assistant", ["ai", "gpt", "chatgpt", "bot", "chatbot", "model", "agent", "claude", ...CALL_ROLES]),
  ...spelled("tool", ["observation", "tool_result", "tool_response", "function_response", "ipython", "environment"]),
]);

const keyIn = (message: Native, keys: readonly string[]): string | undefined =>
  keys.find((key) => message[key] !== undefined);

function speakerOf(message: Native): { key: string; word: string | undefined } {
  const key = keyIn(message, ROLE_KEYS) ?? "role";
  return { key, word: stringOf(message[key]) ?? stringOf(fieldsOf(message[key]).role) };
}

function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return undefined;
  }
}

function callTurn(message: Native, value: unknown): Turn {
  const calls = [value === undefined ? message : parsed(value)].flat();
  const isCall = (call: unknown): boolean => typeof fieldsOf(fieldsOf(call).function ?? call).name === "string";
  const blocks: Leaf[] = calls.every(isCall) ? calls.map(chatCall) : [opaqueLeaf(value, stringOf(value) ?? "")];
  return { native: message, role: "assistant", blocks, rebuild: () => message };
}

function looseTurn(item: unknown): Turn {
  const message = expectRecord(item, "a message");
  const { key, word } = speakerOf(message);
  const spelling = word?.trim().toLowerCase() ?? "";
  const contentKey = keyIn(message, CONTENT_KEYS) ?? "content";
  if (CALL_ROLES.includes(spelling)) return callTurn(message, message[contentKey]);
  const role = SPELLINGS.get(spelling);
  if (role) return chatTurn(message, role, contentKey);
  if (word && SPEAKER_KEYS.includes(key)) return { ...chatTurn(message, "assistant", contentKey), name: word };
  throw malformed(key, "system, user, assistant, tool or a common spelling of one", message[key]);
}

export const loose: ListFormat = {
  name: "loose",
  recognises: (envelope) =>
    someItem(
      envelope,
      (item) =>
        SPELLINGS.has(speakerOf(item).word?.toLowerCase()) ||
        (keyIn(item, ["role", "speaker"]) && keyIn(item, CONTENT_KEYS)),
    ),
  turn: looseTurn,
  request(envelope) {
    const tools = parsed(envelope.body.tools);
    return { ...chatRequest(envelope), tools: Array.isArray(tools) ? tools.filter(isRecord) : [] };
  },
  plain(text, like) {
    const { key, word } = speakerOf(like);
    const spoken = key === "from" ? "gpt" : "assistant";
    const speaker = CALL_ROLES.includes(word?.toLowerCase() ?? "") ? spoken : like[key];
    const contentKey = keyIn(like, CONTENT_KEYS) ?? "content";
    // The AI SDK's UI messages need their id, and a list of parts.
    return { ...("id" in like && { id: like.id }), [key]: speaker, [contentKey]: plainContent(text, like[contentKey]) };
  },
  // A call that stands alone belongs to the words before it.
  continues: (turn) => !turn.textBlock,
};
