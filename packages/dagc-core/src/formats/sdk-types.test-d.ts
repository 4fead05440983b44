import type Anthropic from "@anthropic-ai/sdk";
import type { ConverseCommandInput, Message } from "@aws-sdk/client-bedrock-runtime";
import type { Content, GenerateContentParameters } from "@google/genai";
import type { BaseMessage } from "@langchain/core/messages";
import type { AgentInputItem } from "@openai/agents-core";
import type { ModelMessage } from "ai";
import type OpenAI from "openai";
import { expectTypeOf } from "vitest";
import { compress, compressAny } from "../index.js";

declare function given<Value>(): Value;

type ChatMessages = OpenAI.ChatCompletionMessageParam[];
expectTypeOf(compress(given<ChatMessages>()).messages).toEqualTypeOf<ChatMessages>();
expectTypeOf(
  compress(given<OpenAI.Responses.ResponseInput>()).messages,
).toEqualTypeOf<OpenAI.Responses.ResponseInput>();
expectTypeOf(compress(given<Anthropic.MessageParam[]>()).messages).toEqualTypeOf<Anthropic.MessageParam[]>();
expectTypeOf(compress(given<Content[]>()).messages).toEqualTypeOf<Content[]>();
expectTypeOf(compress(given<Message[]>()).messages).toEqualTypeOf<Message[]>();
expectTypeOf(compress(given<ModelMessage[]>()).messages).toEqualTypeOf<ModelMessage[]>();
expectTypeOf(compress(given<AgentInputItem[]>()).messages).toEqualTypeOf<AgentInputItem[]>();
expectTypeOf(compress(given<readonly BaseMessage[]>()).messages).toEqualTypeOf<BaseMessage[]>();

expectTypeOf(compressAny(given<GenerateContentParameters>()).payload).toEqualTypeOf<GenerateContentParameters>();
expectTypeOf(compressAny(given<ConverseCommandInput>()).payload).toEqualTypeOf<ConverseCommandInput>();

// A client picks its overload by the type of the request.
const chat = compressAny(given<OpenAI.ChatCompletionCreateParamsNonStreaming>()).payload;
expectTypeOf(await given<OpenAI>().chat.completions.create(chat)).toExtend<OpenAI.ChatCompletion>();
const response = compressAny(given<OpenAI.Responses.ResponseCreateParamsNonStreaming>()).payload;
expectTypeOf(await given<OpenAI>().responses.create(response)).toExtend<OpenAI.Responses.Response>();
const message = compressAny(given<Anthropic.MessageCreateParamsNonStreaming>()).payload;
expectTypeOf(await given<Anthropic>().messages.create(message)).toExtend<Anthropic.Message>();

// @ts-expect-error One format's messages do not come out as another's.
export const mixed: Message[] = compress(given<ModelMessage[]>()).messages;
