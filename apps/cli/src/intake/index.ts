export type { Conversation } from "./conversation.js";
export { writeOutput } from "./output.js";
export { readConversations } from "./read.js";
export { rewriteConversations } from "./rewrite.js";
