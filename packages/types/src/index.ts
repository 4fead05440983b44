export type * from "./adapter.js";
export type * from "./decision.js";
export type * from "./embedder.js";
export { BudgetTooSmallError, DagcError, type ErrorCode } from "./errors.js";
export type * from "./options.js";
export type * from "./report.js";
export { ATTRIBUTES, SPANS } from "./telemetry.js";
export type * from "./view.js";
