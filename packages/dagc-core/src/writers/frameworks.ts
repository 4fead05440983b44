import { blockOf, bothResults, fieldOf, type Line, type Script, turnsOf } from "./script.js";

function aiSdkParts({ text, calls, thought, answers }: Line): object[] {
  if (answers) {
    const output = answers.json ? { type: "json", value: answers.json } : { type: "text", value: text };
    return [{ type: "tool-result", toolCallId: answers.id, toolName: answers.name, output }];
  }
  return [
    ...blockOf(thought, (it) => ({
      type: "reasoning",
      text: it.text,
      providerOptions: { anthropic: { signature: it.signature } },
    })),
    ...blockOf(text, () => ({ type: "text", text })),
    ...calls.map(({ id, name, input }) => ({ type: "tool-call", toolCallId: id, toolName: name, input })),
  ];
}

export const aiSdk = ({ model = "anthropic/claude-sonnet-4.5", instructions, tools, lines }: Script): object => ({
  model,
  tools: Object.fromEntries(tools.map(({ name, schema }) => [name, { inputSchema: { jsonSchema: schema } }])),
  messages: [
    ...instructions.map((content) => ({ role: "system", content })),
    ...turnsOf(lines, aiSdkParts, bothResults).map(({ line, blocks }) => ({ role: line.role, content: blocks })),
  ],
});

const serialised = (name: string, kwargs: object): object => ({
  lc: 1,
  type: "constructor",
  id: ["langchain_core", "messages", name],
  kwargs,
});

function langChainMessage({ id, role, text, calls, thought, answers }: Line): object {
  if (answers) return serialised("ToolMessage", { id, content: text, tool_call_id: answers.id, name: answers.name });
  if (role === "user") return serialised("HumanMessage", { id, content: text });
  const blocks = [
    ...blockOf(thought, (it) => ({ type: "thinking", thinking: it.text, signature: it.signature })),
    ...blockOf(text, () => ({ type: "text", text })),
  ];
  const tool_calls = calls.map((call) => ({ type: "tool_call", id: call.id, name: call.name, args: call.input }));
  return serialised("AIMessage", { id, content: thought ? blocks : text, tool_calls });
}

export const langChain = ({ model = "claude-sonnet-4-5", instructions, tools, lines }: Script): object => ({
  model,
  ...fieldOf("tools", tools),
  messages: [
    ...instructions.map((content) => serialised("SystemMessage", { content })),
    ...lines.map(langChainMessage),
  ],
});
