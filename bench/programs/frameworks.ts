// Each framework as users call it, with its real client, in front of a provider that answers at once.
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import * as forAiSdk from "@dagc/compress-middleware/ai-sdk";
import * as forAnthropic from "@dagc/compress-middleware/anthropic";
import * as forLangChain from "@dagc/compress-middleware/langchain";
import * as forLangGraph from "@dagc/compress-middleware/langgraph";
import * as forOpenAi from "@dagc/compress-middleware/openai";
import * as forAgents from "@dagc/compress-middleware/openai-agents";
import { guardClient } from "@dagc/compression-guard";
import * as guardAiSdk from "@dagc/compression-guard/ai-sdk";
import * as guardLangChain from "@dagc/compression-guard/langchain";
import { type WrittenFormat, writeAs } from "@dagc/core/testing";
import { coerceMessageLikeToMessage } from "@langchain/core/messages";
import { ChatOpenAI } from "@langchain/openai";
import { Agent, OpenAIResponsesModel, Runner, setTracingDisabled } from "@openai/agents";
import { generateText, wrapLanguageModel } from "ai";
import { createAgent } from "langchain";
import OpenAI from "openai";
import type { Message } from "../inputs/traces.js";

type Send = (request: never) => Promise<unknown>;

export interface Framework {
  /** The framework's own form of a Chat Completions history. */
  request(history: Message[]): unknown;
  bare: Send;
  compressed: Send;
  guarded?: Send;
}

const MODEL = "gpt-4.1";

/** By default an adapter sends the original when it fails, which would pass for speed. */
const STRICT = {
  onError(error: unknown): void {
    console.error(error);
    process.exitCode = 1;
  },
};

const withoutInstructions = (history: Message[]): Message[] => history.filter(({ role }) => role !== "system");
const fieldOf = (format: WrittenFormat, field: string) => (history: Message[]) =>
  writeAs(format, withoutInstructions(history))[field];
const langChainMessages = (history: Message[]) =>
  history.map((message) => coerceMessageLikeToMessage({ ...message, content: message.content ?? "" }));

export function frameworks(fetch: typeof globalThis.fetch): Record<string, Framework> {
  setTracingDisabled(true);
  const connection = { apiKey: "none", baseURL: "http://127.0.0.1/v1", fetch };
  const [openai, anthropic] = [new OpenAI(connection), new Anthropic(connection)];
  const aiSdkModel = createOpenAI(connection).chat(MODEL);
  const chatModel = new ChatOpenAI({ model: MODEL, apiKey: connection.apiKey, configuration: connection });
  const agentsModel = new OpenAIResponsesModel(openai as never, MODEL);

  const chat =
    (client: OpenAI): Send =>
    (messages) =>
      client.chat.completions.create({ model: MODEL, messages });
  const claude =
    (client: Anthropic): Send =>
    (messages) =>
      client.messages.create({ model: "claude-opus-5-5", max_tokens: 100, messages });
  const generate = (...middleware: object[]): Send => {
    const model = wrapLanguageModel({ model: aiSdkModel, middleware: middleware as never[] });
    return (messages) => generateText({ model, messages });
  };
  const langChainAgent = (...middleware: object[]): Send => {
    const agent = createAgent({ model: chatModel, middleware: middleware as never[] });
    return (messages) => agent.invoke({ messages });
  };
  const invoke =
    (model: { invoke: Send }): Send =>
    (messages) =>
      model.invoke(messages);
  const runAgent = (model: Agent["model"]): Send => {
    const [runner, agent] = [new Runner({ tracingDisabled: true }), new Agent({ name: "Agent", model })];
    return (input) => runner.run(agent, input);
  };

  return {
    openai: {
      request: (history) => history,
      bare: chat(openai),
      compressed: chat(forOpenAi.withCompression(openai, STRICT)),
      guarded: chat(guardClient(openai)),
    },
    "@anthropic-ai/sdk": {
      request: fieldOf("anthropic", "messages"),
      bare: claude(anthropic),
      compressed: claude(forAnthropic.withCompression(anthropic, STRICT)),
      guarded: claude(guardClient(anthropic)),
    },
    "AI SDK": {
      request: fieldOf("ai-sdk", "messages"),
      bare: generate(),
      compressed: generate(forAiSdk.compressionMiddleware(STRICT)),
      guarded: generate(guardAiSdk.guardMiddleware()),
    },
    LangChain: {
      request: langChainMessages,
      bare: langChainAgent(),
      compressed: langChainAgent(forLangChain.compressionMiddleware(STRICT)),
      guarded: langChainAgent(guardLangChain.guardMiddleware()),
    },
    LangGraph: {
      request: langChainMessages,
      bare: invoke(chatModel),
      compressed: invoke(forLangGraph.withCompression(chatModel, STRICT)),
    },
    "OpenAI Agents SDK": {
      request: fieldOf("openai-agents", "input"),
      bare: runAgent(agentsModel),
      compressed: runAgent(forAgents.withCompression(agentsModel, STRICT)),
    },
  };
}
