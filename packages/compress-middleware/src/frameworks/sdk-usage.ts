import type { Usage } from "./model-call.js";

type Counts = Partial<
  Record<
    `${"prompt" | "completion" | "input" | "output" | "cache_read_input" | "cache_creation_input"}_tokens`,
    number | null
  >
>;

/** A reply or a stream event of Chat Completions, Responses or Anthropic's Messages. */
interface Reported {
  type?: string;
  usage?: Counts | null;
  response?: Reported;
  message?: Reported;
  choices?: { message?: unknown; delta?: { content?: string; tool_calls?: { function?: { arguments?: string } }[] } }[];
  delta?: string | { text?: string; partial_json?: string; thinking?: string };
  content?: unknown;
  output?: unknown;
}

export function usageOf(replyOrEvent: unknown): Usage {
  const reported: Reported = Object(replyOrEvent);
  const usage = reported.usage ?? reported.response?.usage ?? reported.message?.usage ?? {};
  // Anthropic leaves cached tokens out of `input_tokens`.
  const cached = (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0);
  return {
    input: usage.prompt_tokens ?? (typeof usage.input_tokens === "number" ? usage.input_tokens + cached : undefined),
    output:
      reported.type === "message_start" ? undefined : (usage.completion_tokens ?? usage.output_tokens ?? undefined),
    written: writtenIn(reported),
  };
}

export function isUsageChunk(event: unknown): boolean {
  const { usage, choices }: Reported = Object(event);
  return Boolean(usage) && !choices?.length;
}

function writtenIn({ choices, delta, content, output }: Reported): unknown {
  const choice = choices?.[0];
  if (choice) return choice.message ?? (choice.delta?.content || choice.delta?.tool_calls?.[0]?.function?.arguments);
  return typeof delta === "object"
    ? (delta.text ?? delta.partial_json ?? delta.thinking)
    : (delta ?? content ?? output);
}
