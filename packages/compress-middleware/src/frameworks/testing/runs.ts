import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { tool as langChainTool } from "@langchain/core/tools";
import { MemorySaver, MessagesAnnotation, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { Agent as MastraAgent } from "@mastra/core/agent";
import * as agents from "@openai/agents";
import * as ai6 from "ai";
import * as ai7 from "ai-7";
import { createAgent } from "langchain";
import OpenAI from "openai";
import { z } from "zod";
import * as forAiSdk from "../ai-sdk.js";
import * as forAnthropic from "../anthropic.js";
import * as forLangChain from "../langchain.js";
import * as forLangGraph from "../langgraph.js";
import * as forOpenAi from "../openai.js";
import * as forAgents from "../openai-agents.js";
import { STOCK_SCHEMA, STOCK_TOOL, stock, TASK } from "./scripted-model.js";

// Each run does the task with one real framework, and gives its answer and the history that the framework stored.
// Without `options` it runs without dagc. With `recall` it offers the recall tool of `options.session`.

const INSTRUCTIONS = "You look after the stock.";
const schema = z.object({ warehouse: z.number() });

function aiSdkParts(ai, { connection, options, recall }) {
  const plain = createOpenAI(connection).chat("gpt-5");
  const model = options
    ? ai.wrapLanguageModel({ model: plain, middleware: forAiSdk.compressionMiddleware(options) })
    : plain;
  const tools = {
    stock: ai.tool({ ...STOCK_TOOL, inputSchema: schema, execute: async (input) => stock(input) }),
    ...(recall && { dagc_recall: forAiSdk.recallTool(options.session) }),
  };
  return { model, tools };
}

const aiSdk = (ai) => async (setting) => {
  const failures = [];
  const call = { ...aiSdkParts(ai, setting), prompt: TASK, stopWhen: ai.stepCountIs(12) };
  const onError = ({ error }) => failures.push(error);
  const result = setting.stream ? ai.streamText({ ...call, onError }) : await ai.generateText(call);
  await result.consumeStream?.();
  if (failures.length > 0) throw failures[0];
  return { answer: await result.text, history: (await result.steps).map((step) => step.toolResults) };
};

async function mastra(setting) {
  const agent = new MastraAgent({
    id: "clerk",
    name: "clerk",
    instructions: INSTRUCTIONS,
    ...aiSdkParts(ai6, setting),
  });
  const result = await agent[setting.stream ? "stream" : "generate"](TASK, { maxSteps: 12 });
  const answer = await result.text;
  if (result.error) throw result.error;
  return { answer, history: result.messageList?.get.all.db() ?? result.messages };
}

function langChainParts({ connection: { apiKey, ...configuration }, options, recall }) {
  const model = new ChatOpenAI({ model: "gpt-4.1", apiKey, configuration, maxRetries: 0 });
  const tools = [
    langChainTool(stock, { ...STOCK_TOOL, schema }),
    ...(recall ? [forLangChain.recallTool(options.session)] : []),
  ];
  return { model, tools };
}

async function runGraph(graph, stream) {
  const thread = { configurable: { thread_id: "1" } };
  const input = { messages: [{ role: "user", content: TASK }] };
  for await (const _ of await graph.stream(input, { ...thread, streamMode: stream ? "messages" : "values" }));
  const { messages } = (await graph.getState(thread)).values;
  return { answer: messages.at(-1).text, history: messages };
}

function langChain(setting) {
  const middleware = setting.options ? [forLangChain.compressionMiddleware(setting.options)] : [];
  const checkpointer = new MemorySaver();
  return runGraph(
    createAgent({ ...langChainParts(setting), systemPrompt: INSTRUCTIONS, middleware, checkpointer }).graph,
    setting.stream,
  );
}

function langGraph(setting) {
  const { model, tools } = langChainParts(setting);
  const bound = setting.options
    ? forLangGraph.withCompression(model.bindTools(tools), setting.options)
    : model.bindTools(tools);
  async function ask({ messages }) {
    if (!setting.stream) return { messages: [await bound.invoke(messages)] };
    const chunks = [];
    for await (const chunk of await bound.stream(messages)) chunks.push(chunk);
    return { messages: [chunks.reduce((reply, chunk) => reply.concat(chunk))] };
  }
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("model", ask)
    .addNode("tools", new ToolNode(tools))
    .addEdge("__start__", "model")
    .addConditionalEdges("model", toolsCondition)
    .addEdge("tools", "model");
  return runGraph(graph.compile({ checkpointer: new MemorySaver() }), setting.stream);
}

const agentsSdk =
  (target) =>
  async ({ connection, options, recall, stream }) => {
    agents.setTracingDisabled(true);
    const wrap = (it) => (options ? forAgents.withCompression(it, options) : it);
    const openAIClient = new OpenAI(connection);
    const config =
      target === "model"
        ? { model: wrap(new agents.OpenAIResponsesModel(openAIClient, "gpt-4.1")) }
        : { model: "gpt-4.1", modelProvider: wrap(new agents.OpenAIProvider({ openAIClient })) };
    const tools = [
      agents.tool({ ...STOCK_TOOL, parameters: schema, execute: stock }),
      ...(recall ? [forAgents.recallTool(options.session)] : []),
    ];
    const session = new agents.MemorySession();
    const agent = new agents.Agent({ name: "clerk", instructions: INSTRUCTIONS, tools });
    const result = await new agents.Runner({ ...config, tracingDisabled: true }).run(agent, TASK, { session, stream });
    if (stream) for await (const _ of result);
    await result.completed;
    return { answer: result.finalOutput, history: await session.getItems() };
  };

async function chatCompletions({ connection, options, recall, stream }) {
  const client = options ? forOpenAi.withCompression(new OpenAI(connection), options) : new OpenAI(connection);
  const tools = [
    { type: "function", function: { ...STOCK_TOOL, parameters: STOCK_SCHEMA, parse: JSON.parse, function: stock } },
    ...(recall ? [forOpenAi.recallTool(options.session)] : []),
  ];
  const runner = client.chat.completions.runTools({
    model: "gpt-5",
    messages: [{ role: "user", content: TASK }],
    tools,
    stream,
  });
  return { answer: await runner.finalContent(), history: runner.messages };
}

async function responses({ connection, options, recall, stream }) {
  const client = options ? forOpenAi.withCompression(new OpenAI(connection), options) : new OpenAI(connection);
  const tools = [
    { type: "function", ...STOCK_TOOL, parameters: STOCK_SCHEMA, run: (json) => stock(JSON.parse(json)) },
    ...(recall ? [forOpenAi.responsesRecallTool(options.session)] : []),
  ];
  const input = [{ role: "user", content: TASK }];
  for (;;) {
    const request = { model: "gpt-5", input, tools };
    const [item] = (
      await (stream ? client.responses.stream(request).finalResponse() : client.responses.create(request))
    ).output;
    if (item.type === "message") return { answer: item.content[0].text, history: input };
    const output = await tools.find(({ name }) => name === item.name).run(item.arguments);
    input.push(item, { type: "function_call_output", call_id: item.call_id, output });
  }
}

async function anthropic({ connection, options, recall, stream, thread = false }) {
  const client = options ? forAnthropic.withCompression(new Anthropic(connection), options) : new Anthropic(connection);
  const tools = [
    { ...STOCK_TOOL, input_schema: STOCK_SCHEMA, parse: (input) => input, run: stock },
    ...(recall ? [forAnthropic.recallTool(options.session)] : []),
  ];
  const messages = [{ role: "user", content: TASK }];
  const request = { model: "claude", max_tokens: 100, messages, tools, stream };
  const runner = client.beta.messages.toolRunner(thread ? request : { ...request, thread });
  return { answer: (await runner.runUntilDone()).content[0].text, history: runner.params.messages };
}

export const RUNS = {
  "AI SDK 6": aiSdk(ai6),
  "AI SDK 7": aiSdk(ai7),
  Mastra: mastra,
  LangChain: langChain,
  LangGraph: langGraph,
  "Agents SDK model": agentsSdk("model"),
  "Agents SDK provider": agentsSdk("provider"),
  "Chat Completions": chatCompletions,
  Responses: responses,
  Anthropic: anthropic,
};
