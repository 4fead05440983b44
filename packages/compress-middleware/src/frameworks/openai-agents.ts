import { overlay } from "@dagc/core/intercept";
import { RECALL_TOOL, type Session } from "@dagc/rescue";
import { check, EXPECT } from "@dagc/types";
import { type Model, type ModelProvider, type ModelRequest, type StreamEvent, type Tool, tool } from "@openai/agents";
import { Adapter, type AdapterOptions, type WithSession } from "./adapter.js";
import type { Usage } from "./model-call.js";
import { recaller } from "./recall.js";

export type { AdapterOptions };

/**
 * A model, or a provider of models, whose input is compressed. The run's history and its session stay whole.
 * @example new Runner({ modelProvider: withCompression(new OpenAIProvider(), { budget }) })
 */
export function withCompression<Target extends Model | ModelProvider>(
  target: Target,
  options?: AdapterOptions,
): Target & WithSession {
  const isProvider = "getModel" in Object(target);
  if (!isProvider) check("the target", target, EXPECT.having("getResponse", "a model or a model provider"));
  const adapter = new Adapter(options);
  const wrapped = isProvider
    ? providing(target as ModelProvider, adapter)
    : compressing(target as Model, adapter, Reflect.get(target, "_model"));
  return wrapped as Target & WithSession;
}

/** The tool that fetches what was cut. */
export function recallTool(session: Session): Tool {
  const { name, description, inputSchema } = RECALL_TOOL;
  const parameters = { ...inputSchema, required: ["reference" as const], additionalProperties: true as const };
  return tool({ name, description, parameters, strict: false, execute: recaller(session) });
}

function providing(provider: ModelProvider, adapter: Adapter): ModelProvider {
  const getModel = async (name?: string): Promise<Model> => compressing(await provider.getModel(name), adapter, name);
  return overlay(provider, { getModel, session: adapter.session });
}

/** A request does not name its model, whose window the session needs. */
function compressing(model: Model, adapter: Adapter, name: unknown): Model {
  const start = (request: ModelRequest) => adapter.start({ ...request, model: name }, "openai-agents");
  return overlay(model, {
    session: adapter.session,
    async getResponse(request: ModelRequest) {
      const call = await start(request);
      return call.complete(
        ({ input }) => model.getResponse({ ...request, input }),
        ({ usage, output }) => ({ input: usage.inputTokens, output: usage.outputTokens, written: output }),
      );
    },
    async *getStreamedResponse(request: ModelRequest) {
      const call = await start(request);
      yield* call.stream(({ input }) => model.getStreamedResponse({ ...request, input }), usageOf);
    },
  });
}

function usageOf(event: StreamEvent): Usage {
  if (event.type === "output_text_delta") return { written: event.delta };
  const usage = event.type === "response_done" ? event.response.usage : undefined;
  return { input: usage?.inputTokens, output: usage?.outputTokens };
}
