import type { Eviction } from "@dagc/types";
import { readPayload } from "../formats/read.js";
import { extractDecisions, type FormatOption } from "./extract.js";
import { showsIn } from "./shown.js";

/**
 * Checks, from the two histories alone, that every decision value of the original can still be read.
 * @example const { ok, missing } = verifyNoDecisionLoss(history, compressed);
 */
export function verifyNoDecisionLoss(
  original: unknown,
  compressed: unknown,
  options?: FormatOption,
): { ok: boolean; missing: Eviction[] } {
  const shows = showsIn(readPayload(compressed, options));
  const missing = extractDecisions(original, options)
    .map((decision) => ({ decision, values: decision.values.filter((value) => !shows(value)) }))
    .filter(({ values }) => values.length > 0);
  return { ok: missing.length === 0, missing };
}
