export type { CompressOptions, CompressReport, Decision, Eviction, FormatAdapter, Tokenizer } from "@dagc/types";
export { BudgetTooSmallError, DagcError } from "@dagc/types";
export { readPayload } from "./formats/read.js";
export { countTokens } from "./tokens/counter.js";
export { countPayloadTokens } from "./tokens/payload-tokens.js";
