import { countTokens } from "@dagc/core";
import { generateText, stepCountIs, type ToolSet } from "ai";
import { MockLanguageModelV3 } from "ai/test";

/** One reply of the model, given the text of every tool result so far. */
export type Turn = (results: string[]) => string | { tool: string; input: object };

export interface Usage {
  turns: number;
  /** The largest request: tool definitions and messages. */
  contextTokens: number;
  /** All requests together. */
  inputTokens: number;
  outputTokens: number;
  answer: string;
}

type Request = Parameters<MockLanguageModelV3["doGenerate"]>[0];

/** Runs the AI SDK's real tool loop with scripted replies, and counts the text that a model would read and write. */
export async function runAgent(task: string, tools: ToolSet, script: readonly Turn[]): Promise<Usage> {
  const requests: number[] = [];
  let outputTokens = 0;
  const model = new MockLanguageModelV3({
    async doGenerate(request) {
      const { texts, results } = readRequest(request);
      const reply = script[requests.length](results);
      requests.push(countTokens(texts.join("\n")));
      const isAnswer = typeof reply === "string";
      const text = isAnswer ? reply : JSON.stringify(reply.input);
      outputTokens += countTokens(text);
      return {
        content: [
          isAnswer
            ? { type: "text", text }
            : { type: "tool-call", toolCallId: `call-${requests.length}`, toolName: reply.tool, input: text },
        ],
        finishReason: { unified: isAnswer ? "stop" : "tool-calls", raw: undefined },
        usage: {
          inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
          outputTokens: { total: 0, text: 0, reasoning: 0 },
        },
        warnings: [],
      };
    },
  });
  const { text } = await generateText({ model, tools, prompt: task, stopWhen: stepCountIs(script.length) });
  const inputTokens = requests.reduce((sum, tokens) => sum + tokens);
  return { turns: requests.length, contextTokens: Math.max(...requests), inputTokens, outputTokens, answer: text };
}

function readRequest({ tools = [], prompt }: Request): { texts: string[]; results: string[] } {
  const texts = tools.flatMap((tool) =>
    tool.type === "function" ? [tool.name, tool.description ?? "", JSON.stringify(tool.inputSchema)] : [],
  );
  const results: string[] = [];
  for (const { content } of prompt) {
    for (const part of typeof content === "string" ? [] : content) {
      if (part.type === "text") texts.push(part.text);
      if (part.type === "tool-call") texts.push(part.toolName, JSON.stringify(part.input));
      if (part.type !== "tool-result") continue;
      if (part.output.type !== "text") throw new Error(`A tool failed: ${JSON.stringify(part.output)}`);
      results.push(part.output.value);
    }
  }
  return { texts: [...texts, ...results], results };
}
