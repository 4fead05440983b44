import { countTokens } from "@dagc/core";

export const TASK = "Go through the four warehouses and tell me where part PX-2017 is shelved.";
export const ANSWER = "Part PX-2017 is on shelf S-1193.";
export const STOCK_TOOL = { name: "stock", description: "Lists one warehouse's parts." };
export const STOCK_SCHEMA = { type: "object", properties: { warehouse: { type: "number" } }, required: ["warehouse"] };
const WAREHOUSES = 4;

export function stock({ warehouse }) {
  const parts = Array.from({ length: 40 }, (_, n) => warehouse * 1000 + n);
  const rows = parts.map((n) => ({
    part: `PX-${n}`,
    shelf: `S-${(n * 7129) % 2000}`,
    quantity: n % 37,
    status: "in stock",
  }));
  return JSON.stringify(rows);
}

/** The script remembers its own calls, and nothing that it read: the answer is right only if the request holds it. */
function decide(seen, canRecall, calls) {
  if (calls.size < WAREHOUSES) return { name: "stock", input: { warehouse: calls.size + 1 }, id: `call_${calls.size}` };
  const shelf = /PX-2017\W+(?:shelf\W+)?(S-\d+)/.exec(seen)?.[1];
  if (shelf) return { text: `Part PX-2017 is on shelf ${shelf}.` };
  const references = [...new Set([...seen.matchAll(/ref (\d{15})/g)].map((match) => match[1]))];
  const next = references.find((reference) => !calls.has(`call_${reference}`));
  if (!next || !canRecall) return { text: "I cannot find it." };
  return { name: "dagc_recall", input: { reference: next, search: "PX-2017" }, id: `call_${next}` };
}

const chat = {
  turns: ({ messages }) =>
    messages.map((it) => ({
      calls: (it.tool_calls ?? []).map(({ id }) => id),
      answers: it.tool_call_id ? [it.tool_call_id] : [],
    })),
  reply({ text, name, input, id }, [prompt_tokens, completion_tokens], body) {
    const calls = name && [{ index: 0, id, type: "function", function: { name, arguments: JSON.stringify(input) } }];
    const message = { role: "assistant", content: text ?? null, tool_calls: calls };
    const head = { id: `chatcmpl-${crypto.randomUUID()}`, model: body.model, created: 1 };
    const finish_reason = name ? "tool_calls" : "stop";
    const usage = { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens };
    if (!body.stream)
      return { ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage };
    return [
      { ...head, choices: [{ index: 0, delta: message }] },
      { ...head, choices: [{ index: 0, delta: {}, finish_reason }] },
      ...(body.stream_options?.include_usage ? [{ ...head, choices: [], usage }] : []),
    ];
  },
};

const responses = {
  turns: ({ input }) =>
    input.map(({ type, call_id }) => ({
      calls: type === "function_call" ? [call_id] : [],
      answers: type === "function_call_output" ? [call_id] : [],
    })),
  reply({ text, name, input, id }, [input_tokens, output_tokens], body) {
    const item = name
      ? { type: "function_call", id: `fc_${id}`, call_id: id, name, arguments: JSON.stringify(input) }
      : { type: "message", id: "msg_1", role: "assistant", content: [{ type: "output_text", text, annotations: [] }] };
    const usage = { input_tokens, output_tokens, total_tokens: input_tokens + output_tokens };
    const response = {
      id: "resp_1",
      object: "response",
      status: "completed",
      output: [{ ...item, status: "completed" }],
      usage,
    };
    if (!body.stream) return response;
    return [
      { type: "response.created", response: { ...response, output: [], usage: null } },
      { type: "response.completed", response },
    ];
  },
};

const messages = {
  turns: (body) =>
    body.messages.map(({ content }) => ({
      calls: [content].flat().flatMap((it) => (it.type === "tool_use" ? [it.id] : [])),
      answers: [content].flat().flatMap((it) => it.tool_use_id ?? []),
    })),
  reply({ text, name, input, id }, [read, output_tokens], body) {
    const block = name ? { type: "tool_use", id, name, input } : { type: "text", text };
    const stop_reason = name ? "tool_use" : "end_turn";
    const usage = { input_tokens: 5, cache_read_input_tokens: read - 5, output_tokens };
    const message = { type: "message", id: "msg_1", role: "assistant", content: [block], stop_reason, usage };
    if (!body.stream) return message;
    const delta = name
      ? { type: "input_json_delta", partial_json: JSON.stringify(input) }
      : { type: "text_delta", text };
    return [
      { type: "message_start", message: { ...message, content: [], usage: { ...usage, output_tokens: 1 } } },
      { type: "content_block_start", index: 0, content_block: { ...block, ...(name ? { input: {} } : { text: "" }) } },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason }, usage: { output_tokens } },
      { type: "message_stop" },
    ];
  },
};

/** Every call is answered at once, and nothing answers a call that is not there. */
function isPaired(turns) {
  let open = [];
  for (const { calls, answers } of turns) {
    if (answers.some((id) => !open.includes(id)) || (answers.length === 0 && open.length > 0)) return false;
    open = [...open.filter((id) => !answers.includes(id)), ...calls];
  }
  return open.length === 0;
}

const refusal = (message) => Response.json({ error: { type: "invalid_request_error", message } }, { status: 400 });

/** A model behind `fetch` that speaks Chat Completions, Responses and Messages, and refuses an invalid request. */
export function scriptedModel() {
  const model = { requests: [], tokens: 0 };
  const calls = new Set();
  let thread = [];
  const fetch = async (url, init) => {
    const body = JSON.parse(init.body);
    // Anthropic keeps a thread's earlier messages itself.
    if (body.thread?.type === "continue") body.messages.unshift(...thread);
    const api = { completions: chat, responses, messages }[new URL(url).pathname.split("/").at(-1)];
    const seen = JSON.stringify(body.messages ?? body.input).replace(/\\[nt]/g, " ");
    model.requests.push(body);
    if (!api) return Response.json({ input_tokens: countTokens(seen) });
    if (!isPaired(api.turns(body))) return refusal("a call and its result do not pair");
    if (seen.includes('"signature":"stale"')) return refusal("The block is bound to a different conversation.");
    const usage = [countTokens(seen), 11];
    model.tokens += usage[0] + usage[1];
    const move = decide(seen, JSON.stringify(body.tools ?? []).includes("dagc_recall"), calls);
    calls.add(move.id);
    const reply = api.reply(move, usage, body);
    if (body.thread) thread = [...body.messages, { role: "assistant", content: reply.content }];
    if (!body.stream) return Response.json(reply);
    const events = reply.map((it) => `${it.type ? `event: ${it.type}\n` : ""}data: ${JSON.stringify(it)}\n\n`);
    return new Response(events.join(""), { headers: { "content-type": "text/event-stream" } });
  };
  return Object.assign(model, { connection: { fetch, apiKey: "none", baseURL: "http://127.0.0.1/v1" } });
}
