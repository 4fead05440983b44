// For programs that read and write payloads as JSON text. It loads no tokenizer.
export { jsonText } from "./json-text.js";
export { LIMITS, pastLimit } from "./limits.js";
export { isConversation } from "./list/envelope.js";
