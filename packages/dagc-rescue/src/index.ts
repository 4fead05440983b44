export type { RecallOptions } from "./originals/excerpt.js";
export { RECALL_TOOL, type RecallToolResult, runRecallTool } from "./originals/recall-tool.js";
export { referenceOf } from "./originals/reference.js";
export { type KeepResult, ShadowBuffer, type ShadowBufferOptions } from "./originals/shadow-buffer.js";
export { FileStore, type FileStoreOptions } from "./stores/file.js";
export { MemoryStore, type MemoryStoreOptions } from "./stores/memory.js";
export type { Store } from "./stores/store.js";
