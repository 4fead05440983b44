import { blockOf, fieldOf, type Line, type Script, sideOf, turnsOf } from "./script.js";

const MAX_TOKENS = 4_096;
const THINKING = { thinking: { type: "enabled", budget_tokens: 1_024 } };

function anthropicBlocks({ text, calls, thought, answers }: Line): object[] {
  if (answers) return [{ type: "tool_result", tool_use_id: answers.id, content: text }];
  return [
    ...blockOf(thought, (it) => ({ type: "thinking", thinking: it.text, signature: it.signature })),
    ...blockOf(text, () => ({ type: "text", text })),
    ...calls.map(({ id, name, input }) => ({ type: "tool_use", id, name, input })),
  ];
}

export function anthropic({ model = "claude-sonnet-4-5", instructions, tools, lines, reasoning }: Script): object {
  const turns = turnsOf(
    lines,
    anthropicBlocks,
    (line, previous) => previous.role === "tool" && line.role !== "assistant",
  );
  return {
    model,
    max_tokens: MAX_TOKENS,
    ...(reasoning && THINKING),
    ...fieldOf(
      "system",
      instructions.map((text) => ({ type: "text", text })),
    ),
    ...fieldOf(
      "tools",
      tools.map(({ name, schema }) => ({ name, input_schema: schema })),
    ),
    messages: turns.map(({ line, blocks }) => ({ role: sideOf(line), content: blocks })),
  };
}

function bedrockBlocks({ text, calls, thought, answers }: Line): object[] {
  if (answers)
    return [{ toolResult: { toolUseId: answers.id, content: [answers.json ? { json: answers.json } : { text }] } }];
  return [
    ...blockOf(thought, (reasoningText) => ({ reasoningContent: { reasoningText } })),
    ...blockOf(text, () => ({ text })),
    ...calls.map(({ id, name, input }) => ({ toolUse: { toolUseId: id, name, input } })),
  ];
}

export function bedrock({
  model = "anthropic.claude-sonnet-4-5",
  instructions,
  tools,
  lines,
  reasoning,
}: Script): object {
  const turns = turnsOf(lines, bedrockBlocks, (line, previous) => sideOf(line) === sideOf(previous));
  const specs = tools.map(({ name, schema }) => ({ toolSpec: { name, inputSchema: { json: schema } } }));
  return {
    modelId: model,
    ...(reasoning && { additionalModelRequestFields: THINKING }),
    ...fieldOf(
      "system",
      instructions.map((text) => ({ text })),
    ),
    ...fieldOf("toolConfig", specs, { tools: specs }),
    messages: turns.map(({ line, blocks }) => ({ role: sideOf(line), content: blocks })),
  };
}
