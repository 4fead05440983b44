export { isRecord, tryParse } from "./plain.js";
export { type JsonSource, parseSource } from "./source.js";
export { splice } from "./splice.js";
