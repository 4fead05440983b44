import { blockOf, fieldOf, type Line, type Script } from "./script.js";

const MODEL = "gpt-5";

function chatMessage({ role, text, calls, thought, answers }: Line): object {
  if (answers) return { role, tool_call_id: answers.id, content: text };
  const written = calls.map((it) => ({
    id: it.id,
    type: "function",
    function: { name: it.name, arguments: it.arguments },
  }));
  return {
    role,
    content: text || null,
    ...(thought && { reasoning_content: thought.text }),
    ...fieldOf("tool_calls", written),
  };
}

export const chat = ({ model = MODEL, instructions, tools, lines }: Script): object => ({
  model,
  ...fieldOf(
    "tools",
    tools.map(({ name, schema }) => ({ type: "function", function: { name, parameters: schema } })),
  ),
  messages: [...instructions.map((content) => ({ role: "system", content })), ...lines.map(chatMessage)],
});

const flatTools = ({ tools }: Script): object[] =>
  tools.map(({ name, schema }) => ({ type: "function", name, parameters: schema, strict: false }));

const outputMessage = (id: string, block: object): object => ({
  id: `msg_${id}`,
  type: "message",
  role: "assistant",
  status: "completed",
  content: [{ type: "output_text", ...block }],
});

const functionCalls = ({ calls }: Line, idKey: string): object[] =>
  calls.map((it) => ({
    id: `fc_${it.id}`,
    type: "function_call",
    [idKey]: it.id,
    name: it.name,
    arguments: it.arguments,
  }));

function responsesItems(line: Line): object[] {
  const { id, role, text, thought, answers } = line;
  if (answers) return [{ type: "function_call_output", call_id: answers.id, output: text }];
  if (role === "user") return [{ role, content: text }];
  return [
    ...blockOf(thought, (it) => ({
      id: `rs_${id}`,
      type: "reasoning",
      summary: [{ type: "summary_text", text: it.text }],
      encrypted_content: it.signature,
    })),
    ...blockOf(text, () => outputMessage(id, { text, annotations: [] })),
    ...functionCalls(line, "call_id"),
  ];
}

export const responses = (script: Script): object => ({
  model: script.model ?? MODEL,
  ...fieldOf("instructions", script.instructions, script.instructions.join("\n\n")),
  ...fieldOf("tools", flatTools(script)),
  input: script.lines.flatMap(responsesItems),
});

function agentsItems(line: Line): object[] {
  const { id, role, text, thought, answers } = line;
  if (answers) {
    const output = { type: "text", text };
    return [{ type: "function_call_result", callId: answers.id, name: answers.name, status: "completed", output }];
  }
  if (role === "user") return [{ role, content: text }];
  return [
    ...blockOf(thought, (it) => ({
      id: `rs_${id}`,
      type: "reasoning",
      content: [{ type: "input_text", text: it.text }],
      providerData: { encryptedContent: it.signature },
    })),
    ...blockOf(text, () => outputMessage(id, { text })),
    ...functionCalls(line, "callId"),
  ];
}

export const agents = (script: Script): object => ({
  ...fieldOf("systemInstructions", script.instructions, script.instructions.join("\n\n")),
  modelSettings: {},
  tools: flatTools(script),
  input: script.lines.flatMap(agentsItems),
});
