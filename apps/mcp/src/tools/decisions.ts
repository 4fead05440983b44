import { decisionLossFrontier, verifyNoDecisionLoss } from "@dagc/core";
import { z } from "zod";
import { Eviction, History, messages } from "./schemas.js";
import { defineTool } from "./tool.js";

/** Each budget is one more compression, and no curve needs more points. */
const MAX_BUDGETS = 50;

export const verify = defineTool({
  name: "dagc_verify",
  description: "Checks that every value that the decisions in messages rest on can still be read in compressed.",
  input: z.object({ messages, compressed: History.describe("The same conversation after any compressor.") }),
  output: z.object({ ok: z.boolean(), missing: z.array(Eviction) }),
  run: (input) => verifyNoDecisionLoss(input.messages, input.compressed),
});

export const frontier = defineTool({
  name: "dagc_frontier",
  description: "Shows how much of a conversation's decisions would be lost at each of some token budgets.",
  input: z.object({ messages, budgets: z.array(z.int().min(1)).min(1).max(MAX_BUDGETS).describe("Token counts.") }),
  output: z.object({
    points: z.array(
      z.object({
        budget: z.number(),
        fits: z.boolean().describe("If not, the figures are those of the smallest form."),
        tokens: z.number(),
        decisionsLost: z.number(),
        weightLost: z.number(),
        loss: z.number().describe("The weighted share of decisions that lose a value."),
      }),
    ),
  }),
  run: (input) => ({ points: decisionLossFrontier(input.messages, input.budgets) }),
});
