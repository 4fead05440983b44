import { ATTRIBUTES as SHARED } from "@dagc/types";

export const SCOPE = "@dagc/compress-middleware";

export const SPANS = {
  message: "dagc.compress_message",
  request: "dagc.compress_request",
  budget: "dagc.budget",
  prune: "dagc.prune",
  consensus: "dagc.consensus",
} as const;

export const ATTRIBUTES = {
  agent: "gen_ai.agent.name",
  tokensBefore: SHARED.tokensBefore,
  tokensAfter: SHARED.tokensAfter,
  savings: "dagc.savings",
  source: "dagc.source",
  charged: "dagc.budget.charged",
  agentRemaining: "dagc.budget.agent_remaining",
  workflowRemaining: "dagc.budget.workflow_remaining",
  utilization: "dagc.budget.utilization",
  agents: "dagc.agents",
  pruned: "dagc.agents.pruned",
  round: "dagc.round",
  agreement: "dagc.consensus.agreement",
  reached: "dagc.consensus.reached",
} as const;
