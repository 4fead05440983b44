export { interceptClient } from "./client.js";
export type { Interception, Interceptor, ModelRequest } from "./interceptor.js";
export { copyWith, overlay } from "./overlay.js";
export { isStaleThinking, withoutReasoning } from "./stale-thinking.js";
