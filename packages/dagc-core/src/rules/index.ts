import { DagcError } from "@dagc/types";
import { aiSdk } from "./ai-sdk.js";
import { anthropic } from "./anthropic.js";
import { bedrock } from "./bedrock.js";
import { chat } from "./chat.js";
import { gemini } from "./gemini.js";
import { langChain } from "./langchain.js";
import { agents, responses } from "./responses.js";
import { type Json, listOf, type Rules } from "./shared.js";

const RULES: ReadonlyMap<string, Rules> = new Map([
  ["openai-chat", chat],
  ["openai-responses", responses],
  ["openai-agents", agents],
  ["anthropic", anthropic],
  ["gemini", gemini],
  ["bedrock", bedrock],
  ["ai-sdk", aiSdk],
  ["langchain", langChain],
]);

/** The formats that have rules. Loose traces and logs are sent to no provider. */
export const RULED_FORMATS: readonly string[] = [...RULES.keys()];

function opened(payload: unknown, rules: Rules): { items: Json[]; body: Json } {
  if (Array.isArray(payload)) return { items: listOf(payload), body: {} };
  const body = (payload ?? {}) as Json;
  const list: unknown = body[rules.list] ?? body.prompt;
  return { items: listOf(typeof list === "string" ? [{ role: "user", content: list }] : list), body };
}

/**
 * What the provider or framework would reject in a request or a list of messages. With `original`, the faults that
 * an edit brought in: those that the original had are left out, and reasoning is checked against it.
 * @example faultsOf([{ role: "tool", tool_call_id: "a", content: "" }], "openai-chat") // ["a tool result has no call"]
 */
export function faultsOf(payload: unknown, format: string, original?: unknown): string[] {
  const rules = RULES.get(format);
  if (!rules)
    throw new DagcError("UNKNOWN_FORMAT", `there are rules for ${RULED_FORMATS.join(", ")}, not for ${format}`);
  const { items, body } = opened(payload, rules);
  const faults = new Set(items.length === 0 ? ["there are no messages"] : rules.faults(items, body));
  if (original === undefined) return [...faults];
  for (const fault of faultsOf(original, format)) faults.delete(fault);
  return [...faults, ...new Set(rules.faultsSince?.(items, opened(original, rules).items, body))];
}
