import { RECALL_TOOL, type Session } from "@dagc/rescue";
import { jsonSchema, type LanguageModelMiddleware, type Tool } from "ai";
import { Adapter, type AdapterOptions, type WithSession } from "./adapter.js";
import type { ModelCall, Usage } from "./model-call.js";
import { recaller } from "./recall.js";

export type { AdapterOptions };

interface Reported {
  usage?: { inputTokens?: { total?: number }; outputTokens?: { total?: number } };
  content?: unknown;
  delta?: unknown;
}

/**
 * A language-model middleware that compresses every prompt. It serves `ai` 6 and 7, and so Mastra.
 * @example wrapLanguageModel({ model, middleware: compressionMiddleware({ budget }) })
 */
export function compressionMiddleware(options?: AdapterOptions): LanguageModelMiddleware & WithSession {
  const adapter = new Adapter(options);
  return {
    specificationVersion: "v3",
    session: adapter.session,
    async wrapGenerate({ params, model }) {
      const call = await adapter.start({ ...params, model: model.modelId }, "ai-sdk");
      return call.complete(({ prompt }) => model.doGenerate({ ...params, prompt }), usageOf);
    },
    async wrapStream({ params, model }) {
      const call = await adapter.start({ ...params, model: model.modelId }, "ai-sdk");
      const result = await call.send(({ prompt }) => model.doStream({ ...params, prompt }));
      return adapter.budget ? { ...result, stream: metered(result.stream, call) } : result;
    },
  };
}

/**
 * The tool that fetches what was cut. Its key must be `dagc_recall`.
 * @example generateText({ model, prompt, tools: { ...tools, dagc_recall: recallTool(middleware.session) } })
 */
export function recallTool(session: Session): Tool<unknown, string> {
  const { description, inputSchema } = RECALL_TOOL;
  return { description, inputSchema: jsonSchema(inputSchema), execute: recaller(session) };
}

function usageOf(replyOrPart: object): Usage {
  const { usage, content, delta } = replyOrPart as Reported;
  return { input: usage?.inputTokens?.total, output: usage?.outputTokens?.total, written: content ?? delta };
}

function metered<Part extends object>(stream: ReadableStream<Part>, call: ModelCall<unknown>): ReadableStream<Part> {
  const meter = new TransformStream<Part, Part>({
    transform(part, controller) {
      call.note(usageOf(part));
      controller.enqueue(part);
    },
    // Charging before the stream closes lets the next step see what is left.
    flush: () => call.chargeStream(),
  });
  stream.pipeTo(meter.writable).catch(() => call.chargeStream());
  return meter.readable;
}
