import { isRecord } from "@dagc/app-kit/json";
import { withoutReasoning } from "@dagc/core/intercept";

const BINDING_BETA = "thinking-binding-controls-2026-08-01";

/** Asks Anthropic to drop the thinking blocks that no longer match the messages before them, and to keep the rest. */
export function forgiveStaleThinking(payload: Record<string, unknown>): { payload: unknown; beta?: string } {
  const thinking = isRecord(payload.thinking) ? payload.thinking : { type: "adaptive" };
  // Only these two kinds take the setting.
  if (thinking.type !== "adaptive" && thinking.type !== "enabled")
    return { payload: withoutReasoning(payload, "anthropic") };
  const block_binding = { ...(thinking.block_binding as object), prefix_mismatch_behavior: "drop_block" };
  return { payload: { ...payload, thinking: { ...thinking, block_binding } }, beta: BINDING_BETA };
}
