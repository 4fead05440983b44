export type { ProxyOptions } from "./options.js";
export { serve } from "./serve.js";
export { type RunningProxy, startProxy } from "./server.js";
export type { Counts, Stats } from "./stats/counts.js";
