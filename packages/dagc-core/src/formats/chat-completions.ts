import {
  DagcError,
  type FormatAdapter,
  type MessageEdit,
  type Role,
  type ViewMessage,
  type ViewPart,
} from "@dagc/types";

interface ChatMessage {
  role: string;
  content?: string | { type: string; text?: string }[] | null;
  name?: string;
  tool_call_id?: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

const ROLES: Record<string, Role> = {
  system: "instruction",
  developer: "instruction",
  user: "user",
  assistant: "assistant",
  tool: "tool",
};
const IMAGE_TOKENS = 1_000;

const listOf = (payload: unknown): unknown =>
  Array.isArray(payload) ? payload : (payload as { messages?: unknown } | null)?.messages;

function readMessage(message: ChatMessage, origin: number): ViewMessage {
  const role = ROLES[message?.role];
  if (!role) throw new DagcError("INVALID_INPUT", `message ${origin} has no known role`);
  const content = typeof message.content === "string" ? [{ type: "text", text: message.content }] : message.content;
  const parts = (content ?? []).map(
    ({ type, text }): ViewPart =>
      text === undefined
        ? { kind: "media", image: type === "image_url", tokens: IMAGE_TOKENS }
        : { kind: "text", text },
  );
  for (const call of message.tool_calls ?? []) parts.push({ kind: "call", id: call.id, ...call.function });
  return { role, parts, origin, name: message.name, callId: message.tool_call_id };
}

function editMessage(message: ChatMessage, { remove, parts, mark }: MessageEdit): ChatMessage | undefined {
  if (remove) return mark ? { role: "assistant", content: mark } : undefined;
  if (!Array.isArray(message.content)) {
    return { ...message, content: [mark, parts?.get(0) ?? message.content].filter(Boolean).join("\n") };
  }
  const content = message.content.map((part, at) => {
    const text = parts?.get(at);
    return text ? { ...(part.text === undefined ? { type: "text" } : part), text } : part;
  });
  return { ...message, content: mark ? [{ type: "text", text: mark }, ...content] : content };
}

export const chatCompletions: FormatAdapter = {
  name: "openai-chat",
  recognises: (payload) => Array.isArray(listOf(payload)),
  read(payload) {
    const list = listOf(payload) as ChatMessage[];
    return {
      messages: list.map(readMessage),
      apply(plan) {
        const messages: ChatMessage[] = [];
        const origins: number[] = [];
        list.forEach((message, at) => {
          const edit = plan.get(at);
          const edited = edit ? editMessage(message, edit) : message;
          if (!edited) return;
          messages.push(edited);
          origins.push(at);
        });
        return { payload: Array.isArray(payload) ? messages : { ...(payload as object), messages }, origins };
      },
    };
  },
};
