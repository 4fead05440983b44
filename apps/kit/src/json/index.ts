export { isRecord } from "./record.js";
export { type JsonSource, parseSource } from "./source.js";
export { splice } from "./splice.js";
