import type { Embedder } from "@dagc/types";
import { readStatement } from "../language/statement.js";
import type { Audit, Finding, ItemKind, Loss } from "../types.js";
import type { Compression } from "../watch/compare.js";
import { type Fate, fateOf } from "./fate.js";
import { commitmentItems, type Item, instructionItems, userItems, userTurns } from "./items.js";
import { Survivors } from "./survivors.js";

const CRITICAL_SIMILARITY = 0.7;
/** Each kind counts as a whole, so that a long system prompt that stayed cannot hide the loss of everything else. */
const KIND_WEIGHTS: Record<ItemKind, number> = {
  instruction: 2,
  constraint: 3,
  request: 2,
  commitment: 2,
  decision: 2,
};
const SEVERITY: Record<Loss, number> = { contradicted: 0, changed: 1, missing: 2 };

interface AuditOptions {
  threshold: number;
  embedder?: Embedder;
  onError(error: unknown): void;
}

export async function auditCompression(
  { before, after, trigger }: Compression,
  { threshold }: AuditOptions,
): Promise<Audit> {
  const survivors = new Survivors(after);
  const unanswered = trigger === "manual" ? before.messages.at(-1) : undefined;
  const items = [...instructionItems(before), ...userItems(userTurns(before), unanswered), ...commitmentItems(before)];
  const outcomes = items.flatMap((item): (Item & Fate)[] => {
    if (survivors.hasVerbatim(item.text)) return [{ ...item, status: "kept" }];
    const statement = readStatement(item.text);
    if (statement.terms.length < (item.kind === "constraint" ? 1 : 2)) return [];
    return [{ ...item, ...fateOf(statement, survivors.index) }];
  });
  const findings = outcomes
    .flatMap(({ kind, status, text, replacement, messageIndex, binding }): Finding[] =>
      status === "kept"
        ? []
        : [{ kind, status, original: text, replacement: replacement?.text, messageIndex, binding }],
    )
    .sort((a, b) => Number(b.binding) - Number(a.binding) || SEVERITY[a.status] - SEVERITY[b.status]);
  const similarity = similarityOf(outcomes);
  const broken = findings.filter(({ binding }) => binding);
  const criticalDrift = similarity < CRITICAL_SIMILARITY || broken.some(({ status }) => status === "contradicted");
  const driftDetected = similarity < threshold || broken.length > 0;
  return {
    type: "compression_audit",
    similarity,
    threshold,
    driftDetected,
    criticalDrift: criticalDrift && driftDetected,
    findings,
    trigger,
  };
}

function similarityOf(outcomes: (Item & Fate)[]): number {
  let [kept, total] = [0, 0];
  for (const [kind, weight] of Object.entries(KIND_WEIGHTS)) {
    const own = outcomes.filter((outcome) => outcome.kind === kind);
    if (own.length === 0) continue;
    kept += (weight * own.filter(({ status }) => status === "kept").length) / own.length;
    total += weight;
  }
  return total === 0 ? 1 : kept / total;
}
