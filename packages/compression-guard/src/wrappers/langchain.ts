import { type AgentMiddleware, createMiddleware } from "langchain";
import { type Guarded, type WrapperOptions, watcherOf } from "./watcher.js";

/**
 * An agent middleware that watches every model request. List it last, so that it sees what the others send. A
 * `thread_id` serves as the conversation's id.
 * @example createAgent({ model, middleware: [summarizationMiddleware({ model }), guardMiddleware()] })
 */
export function guardMiddleware(options: WrapperOptions = {}): AgentMiddleware & Guarded {
  const { guard, watch } = watcherOf(options);
  const middleware = createMiddleware({
    name: "CompressionGuard",
    wrapModelCall(request, handler) {
      const { systemMessage, messages, runtime } = request;
      watch([systemMessage, ...messages], runtime.configurable?.thread_id);
      return handler(request);
    },
  });
  return Object.assign(middleware, { guard });
}
