export { restorationText } from "./audit/restoration.js";
export { CompressionGuard, type GuardOptions, type ObserveOptions } from "./guard.js";
export type { LogEntry, LogHead } from "./log/entry.js";
export { ProvenanceLog } from "./log/provenance-log.js";
export { type LogProblem, type Verification, verifyLog } from "./log/verify.js";
export type { Audit, Finding, ItemKind, Loss, Trigger } from "./types.js";
export { guardClient } from "./wrappers/client.js";
export type { Guarded, WrapperOptions } from "./wrappers/watcher.js";
