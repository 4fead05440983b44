import { blockOf, bothResults, fieldOf, type Line, type Script, turnsOf } from "./script.js";

function partsOf({ text, calls, thought, answers }: Line): object[] {
  if (answers)
    return [{ functionResponse: { id: answers.id, name: answers.name, response: answers.json ?? { output: text } } }];
  return [
    ...blockOf(thought, (it) => ({ text: it.text, thought: true })),
    ...blockOf(text, () => ({ text })),
    ...calls.map(({ id, name, input }, at) => ({
      functionCall: { id, name, args: input },
      ...(thought && at === 0 && { thoughtSignature: thought.signature }),
    })),
  ];
}

export function gemini({ model, instructions, tools, lines, reasoning }: Script): object {
  const functionDeclarations = tools.map(({ name, schema }) => ({ name, parametersJsonSchema: schema }));
  return {
    // Gemini 3 takes no call without a signature.
    model: model ?? (reasoning ? "gemini-3-pro-preview" : "gemini-2.5-pro"),
    ...fieldOf("systemInstruction", instructions, { parts: instructions.map((text) => ({ text })) }),
    ...fieldOf("tools", tools, [{ functionDeclarations }]),
    contents: turnsOf(lines, partsOf, bothResults).map(({ line, blocks }) => ({
      role: line.role === "assistant" ? "model" : "user",
      parts: blocks,
    })),
  };
}
