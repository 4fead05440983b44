export {
  type Agent,
  type CompressionLogEntry,
  CompressMiddleware,
  type CompressMiddlewareOptions,
} from "./agents/compress-middleware.js";
export { BudgetExceededError } from "./budget/budget-exceeded-error.js";
export { type BudgetLine, TokenBudget, type TokenBudgetOptions } from "./budget/token-budget.js";
export {
  type CompressionResult,
  MessageCompressor,
  type MessageCompressorOptions,
} from "./compressor/message-compressor.js";
export {
  type AgentMessage,
  AgentPruner,
  type AgentPrunerOptions,
  type ContributionScore,
} from "./pruners/agent-pruner.js";
export { InteractionPruner, type InteractionPrunerOptions } from "./pruners/interaction-pruner.js";
