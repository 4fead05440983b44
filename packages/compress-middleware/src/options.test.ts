import { createSession } from "@dagc/rescue";
import { expect, test } from "vitest";
import { compressionMiddleware, recallTool } from "./frameworks/ai-sdk.js";
import { AgentPruner, CompressMiddleware, InteractionPruner, MessageCompressor, TokenBudget } from "./index.js";

test.each([
  [() => new TokenBudget({ workflow_limit: 100 }), 'unknown option "workflow_limit"'],
  [() => new TokenBudget(100), "options must be an object, not 100"],
  [() => new TokenBudget({ strict: "false" }), 'strict must be true or false, not "false"'],
  [() => new MessageCompressor({ targetReduction: 0.2 }), 'unknown option "targetReduction"'],
  [() => new MessageCompressor().compress("Hi", { targetRatio: 1 }), 'unknown option "targetRatio"'],
  [() => new CompressMiddleware({ targetRatio: 0.9 }), 'unknown option "targetRatio"'],
  [() => new CompressMiddleware({ budget: 5000 }), "budget must be a TokenBudget, not 5000"],
  [() => new CompressMiddleware().wrap(async () => "", "writer"), 'options must be an object, not "writer"'],
  [() => new AgentPruner({ window: 2 }), 'unknown option "window"'],
  [() => new InteractionPruner({ threshold: 1 }), 'unknown option "threshold"'],
  [() => compressionMiddleware({ budget: 5000 }), "budget must be a TokenBudget"],
  [() => compressionMiddleware({ session: createSession(), maxTokens: "8000" }), "maxTokens must be a whole number"],
  [() => recallTool(compressionMiddleware()), "an adapter's .session"],
])("a slip in the set-up is refused at once (%#)", (make, message) => expect(make).toThrow(message));
