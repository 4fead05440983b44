export { interceptClient } from "./client.js";
export type { Interception, Interceptor, ModelRequest } from "./interceptor.js";
