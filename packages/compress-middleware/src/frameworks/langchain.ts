import { type AgentMiddleware, createMiddleware } from "langchain";
import { Adapter, type AdapterOptions, type WithSession } from "./adapter.js";
import { requestTo, usageOf } from "./langchain-request.js";

export { recallTool } from "./langgraph.js";
export type { AdapterOptions };

/**
 * An agent middleware that compresses every model request, and leaves the agent's state whole.
 * @example createAgent({ model, tools, middleware: [compressionMiddleware({ budget })] })
 */
export function compressionMiddleware(options?: AdapterOptions): AgentMiddleware & WithSession {
  const adapter = new Adapter(options);
  const middleware = createMiddleware({
    name: "DagcCompression",
    async wrapModelCall(request, handler) {
      const { model, messages, tools, systemMessage, modelSettings } = request;
      const payload = {
        ...requestTo(model, messages, tools),
        system: systemMessage.content,
        cache_control: modelSettings?.cache_control,
      };
      const call = await adapter.start(payload, "langchain");
      return call.complete((compressed) => handler({ ...request, messages: compressed.messages }), usageOf);
    },
  });
  return Object.assign(middleware, { session: adapter.session });
}
