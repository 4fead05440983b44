import { z } from "zod";

const AnyObject = z.record(z.string(), z.unknown());

export const History = z.union([z.array(AnyObject), AnyObject], {
  error: "expected a list of message objects, or a request body that holds one",
});

export const messages = History.describe(
  "A list of messages, or a whole request body, in any format: OpenAI, Anthropic, Gemini, Bedrock, AI SDK, LangChain.",
);

export const Id = z.string().min(1).max(256);
export const traceId = Id.describe("The trace_id that dagc_compress returned.");
export const Index = z.int().min(0);

export const targetReduction = z
  .number()
  .min(0)
  .max(1)
  .optional()
  .describe("The share of tokens outside the instructions to remove, from 0 to 1. Default: 0.5.");

export const forcePreserve = z
  .array(z.string().min(1))
  .optional()
  .describe("Text that holds one of these strings stays.");

const Decision = z.object({
  kind: z.string(),
  action: z.string(),
  target: z.string().optional(),
  values: z.array(z.string()),
  rationale: z.string().optional(),
  messageIndex: z.number(),
});

export const Eviction = z.object({ decision: Decision, values: z.array(z.string()) });

export const Rescue = z.object({
  value: z.string(),
  messageIndex: z.number(),
  decision: Decision.optional(),
  tokens: z.number(),
  how: z.string().optional(),
});
