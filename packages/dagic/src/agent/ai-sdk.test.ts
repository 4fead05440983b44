import { generateText, jsonSchema, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { json } from "../index.js";
import { fromAiSdkTools, toAiSdkTool } from "./ai-sdk.js";

/** Has a scripted model send one program, and gives what the SDK makes of the result. */
async function send(tools, program, settings = {}) {
  const model = new MockLanguageModelV3({
    doGenerate: {
      content: [{ type: "tool-call", toolCallId: "c", toolName: "run", input: JSON.stringify({ program }) }],
      finishReason: { unified: "tool-calls" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    },
  });
  const run = toAiSdkTool([await fromAiSdkTools(tools), json]);
  const { content } = await generateText({ model, prompt: "Go.", tools: { run }, ...settings });
  return content[1].output ?? content[1].error;
}

test("tools are piped, with their defaults, the SDK's context and a stream's last result", async () => {
  const tools = {
    "find-user": tool({
      inputSchema: z.object({ name: z.string(), limit: z.number().default(5) }),
      execute: ({ limit }, options) => ({ limit, tenant: options.experimental_context, since: new Date(0) }),
    }),
    echo: tool({
      inputSchema: z.looseObject({}),
      async *execute(input) {
        yield "working";
        yield input;
      },
    }),
  };
  const output = await send(tools, 'output(echo(find_user(object(["name"], ["Ann"]))));', {
    experimental_context: "t",
  });
  expect(JSON.parse(output)).toEqual({ limit: 5, tenant: "t", since: "1970-01-01T00:00:00.000Z" });
});

test.each([
  ["Zod", z.object({ count: z.number() })],
  ["JSON Schema", jsonSchema({ type: "object", properties: { count: { type: "number" } } })],
])("an input that %s refuses never reaches the tool", async (_, inputSchema) => {
  const execute = vi.fn();
  const error = await send({ order: tool({ inputSchema, execute }) }, 'output(order(object(["count"], ["many"])));');
  expect(error.message).toMatch(/order: The input does not fit.*count.*number/);
  expect(execute).not.toHaveBeenCalled();
});

test("a result is checked against the output schema", async () => {
  const get_total = tool({ inputSchema: z.object({}), outputSchema: z.number(), execute: () => "many" });
  expect((await send({ get_total }, 'output(get_total(parse("{}")));')).message).toContain("The result does not fit");
});

test("a program cannot get round an approval", async () => {
  const tools = { refund: tool({ inputSchema: z.object({}), needsApproval: true, execute() {} }) };
  await expect(fromAiSdkTools(tools)).rejects.toThrow("needs approval");
  expect((await fromAiSdkTools(tools, { only: [] })).functions).toEqual([]);
});
