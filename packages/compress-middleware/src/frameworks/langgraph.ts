import { RECALL_TOOL, type Session } from "@dagc/rescue";
import { check, EXPECT } from "@dagc/types";
import type { BaseLanguageModelInput } from "@langchain/core/language_models/base";
import { type BaseMessage, coerceMessageLikeToMessage, HumanMessage } from "@langchain/core/messages";
import { Runnable, type RunnableConfig } from "@langchain/core/runnables";
import { type StructuredToolInterface, tool } from "@langchain/core/tools";
import { Adapter, type AdapterOptions, type WithSession } from "./adapter.js";
import { type LangChainRequest, requestTo, usageOf } from "./langchain-request.js";
import type { ModelCall, Usage } from "./model-call.js";
import { recaller } from "./recall.js";

export type { AdapterOptions };

type ChatModel<Output> = Runnable<BaseLanguageModelInput, Output>;

/**
 * A chat model whose messages are compressed, for a graph's node or a chain. Bind its tools first.
 * @example const model = withCompression(new ChatOpenAI().bindTools(tools), { budget });
 */
export function withCompression<Output extends object>(
  model: ChatModel<Output>,
  options?: AdapterOptions,
): ChatModel<Output> & WithSession {
  check("the model", model, EXPECT.having("invoke", "a LangChain chat model"));
  return new CompressingModel(model, new Adapter(options));
}

/** The tool that fetches what was cut. */
export function recallTool(session: Session): StructuredToolInterface {
  const { name, description, inputSchema } = RECALL_TOOL;
  return tool(recaller(session), { name, description, schema: inputSchema });
}

class CompressingModel<Output extends object> extends Runnable<BaseLanguageModelInput, Output> {
  lc_namespace = ["dagc"];
  readonly session: Session;
  private readonly model: ChatModel<Output>;
  private readonly adapter: Adapter;

  constructor(model: ChatModel<Output>, adapter: Adapter) {
    super();
    this.model = model;
    this.adapter = adapter;
    this.session = adapter.session;
  }

  async invoke(input: BaseLanguageModelInput, config?: RunnableConfig): Promise<Output> {
    const call = await this.start(input);
    return call.complete(({ messages }) => this.model.invoke(messages, config), usageOf);
  }

  override async *_streamIterator(input: BaseLanguageModelInput, config?: RunnableConfig): AsyncGenerator<Output> {
    const call = await this.start(input);
    // A chunk's usage is its own share, and not a running total.
    const total = { input: 0, output: 0 };
    const usageSoFar = (chunk: Output): Usage => {
      const { input = 0, output = 0, written } = usageOf(chunk);
      total.input += input;
      total.output += output;
      return { ...total, written };
    };
    yield* call.stream(({ messages }) => this.model.stream(messages, config), usageSoFar);
  }

  private start(input: BaseLanguageModelInput): Promise<ModelCall<LangChainRequest>> {
    return this.adapter.start(requestTo(this.model, messagesOf(input)), "langchain");
  }
}

function messagesOf(input: BaseLanguageModelInput): BaseMessage[] {
  if (typeof input === "string") return [new HumanMessage(input)];
  return Array.isArray(input) ? input.map(coerceMessageLikeToMessage) : input.toChatMessages();
}
