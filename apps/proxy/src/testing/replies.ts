// A scripted turn, in each provider's wire format.
export interface Turn {
  text?: string;
  call?: { name: string; input: unknown; namespace?: string };
  /** Anthropic only: a thinking block with this signature comes first. */
  signature?: string;
}

export interface Billed {
  input: number;
  cached: number;
}

export interface Written {
  whole: unknown;
  events: unknown[];
}

const OUTPUT_TOKENS = 5;

function chat({ text, call }: Turn, { input, cached }: Billed, id: string, model: string): Written {
  const tool_calls = call && [
    {
      index: 0,
      id: `call_${id}`,
      type: "function",
      function: { name: call.name, arguments: JSON.stringify(call.input) },
    },
  ];
  const message = { role: "assistant", content: text ?? null, tool_calls };
  const finish_reason = call ? "tool_calls" : "stop";
  const usage = {
    prompt_tokens: input,
    completion_tokens: OUTPUT_TOKENS,
    total_tokens: input + OUTPUT_TOKENS,
    prompt_tokens_details: { cached_tokens: cached },
  };
  const base = { id: `chatcmpl-${id}`, created: 1, model };
  const chunk = (fields: object) => ({ ...base, object: "chat.completion.chunk", ...fields });
  return {
    whole: { ...base, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage },
    events: [
      chunk({ choices: [{ index: 0, delta: message, finish_reason: null }] }),
      chunk({ choices: [{ index: 0, delta: {}, finish_reason }] }),
      chunk({ choices: [], usage }),
      "[DONE]",
    ],
  };
}

function responses({ text, call }: Turn, { input, cached }: Billed, id: string, model: string): Written {
  const called = call && { id: `fc_${id}`, call_id: `call_${id}`, name: call.name, namespace: call.namespace };
  const item = !call
    ? { type: "message", id: `msg_${id}`, role: "assistant", content: [{ type: "output_text", text, annotations: [] }] }
    : typeof call.input === "string"
      ? { type: "custom_tool_call", ...called, input: call.input }
      : { type: "function_call", ...called, arguments: JSON.stringify(call.input) };
  const usage = {
    input_tokens: input,
    input_tokens_details: { cached_tokens: cached },
    output_tokens: OUTPUT_TOKENS,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: input + OUTPUT_TOKENS,
  };
  const base = { id: `resp_${id}`, object: "response", model };
  const whole = { ...base, status: "completed", output: [item], usage };
  return {
    whole,
    events: [
      { type: "response.created", response: { ...base, status: "in_progress", output: [], usage: null } },
      { type: "response.output_item.added", output_index: 0, item },
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response: whole },
    ],
  };
}

function anthropic({ text, call, signature }: Turn, { input, cached }: Billed, id: string, model: string): Written {
  const thinking = { type: "thinking", thinking: "Let me look." };
  const use = call && { type: "tool_use", id: `toolu_${id}`, name: call.name };
  // Each is the whole block, the block as a stream opens it, and the delta that completes it.
  const blocks = [
    signature && [
      { ...thinking, signature },
      { ...thinking, signature: "" },
      { type: "signature_delta", signature },
    ],
    text && [
      { type: "text", text },
      { type: "text", text: "" },
      { type: "text_delta", text },
    ],
    call && [
      { ...use, input: call.input },
      { ...use, input: {} },
      { type: "input_json_delta", partial_json: JSON.stringify(call.input) },
    ],
  ].filter((block) => Array.isArray(block));
  const usage = {
    input_tokens: 0,
    cache_read_input_tokens: cached,
    cache_creation_input_tokens: input - cached,
    output_tokens: OUTPUT_TOKENS,
  };
  const stop = { stop_reason: call ? "tool_use" : "end_turn", stop_sequence: null };
  const base = { id: `msg_${id}`, type: "message", role: "assistant", model, usage };
  return {
    whole: { ...base, ...stop, content: blocks.map(([block]) => block) },
    events: [
      { type: "message_start", message: { ...base, content: [], stop_reason: null } },
      ...blocks.flatMap(([, content_block, delta], index) => [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: stop, usage: { output_tokens: OUTPUT_TOKENS } },
      { type: "message_stop" },
    ],
  };
}

function gemini({ text, call }: Turn, { input, cached }: Billed, id: string): Written {
  const part = call ? { functionCall: { name: call.name, args: call.input }, thoughtSignature: btoa(id) } : { text };
  const whole = {
    candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }],
    usageMetadata: { promptTokenCount: input, cachedContentTokenCount: cached, candidatesTokenCount: OUTPUT_TOKENS },
  };
  return { whole, events: [whole] };
}

export const WRITERS = { chat, responses, anthropic, gemini };
export type Api = keyof typeof WRITERS;

export function eventText(event: unknown): string {
  if (typeof event === "string") return `data: ${event}\n\n`;
  const { type } = event as { type?: string };
  return `${type ? `event: ${type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
}
