import type { Embedder } from "@dagc/types";
import { commitmentItems, decisionItems } from "../items/assistant.js";
import { instructionItems } from "../items/instructions.js";
import type { Item } from "../items/item.js";
import { userItems, userTurns } from "../items/user.js";
import type { Audit, Finding, ItemKind, Loss } from "../types.js";
import type { Compression } from "../watch/compare.js";
import { type Fate, fateOfItem } from "./fate.js";
import { fatesByMeaning } from "./paraphrase.js";
import { LaterWords } from "./superseded.js";
import { Survivors } from "./survivors.js";

const CRITICAL_SIMILARITY = 0.7;
/** Each kind counts as a whole, so that a long system prompt that stayed cannot hide the loss of everything else. */
const KIND_WEIGHTS: Record<ItemKind, number> = {
  instruction: 2,
  constraint: 3,
  request: 3,
  commitment: 2,
  decision: 2,
};
const SEVERITY: Record<Loss, number> = { contradicted: 0, changed: 1, missing: 2 };

interface AuditOptions {
  threshold: number;
  embedder?: Embedder;
  onError(error: unknown): void;
}

type Outcome = Item & Fate;

/** Lists what had to survive, looks for each item in what did, and scores the result. */
export async function auditCompression(compression: Compression, options: AuditOptions): Promise<Audit> {
  const all = await outcomesOf(compression, options);
  const outcomes = compression.encrypted ? all.filter(({ status }) => status !== "missing") : all;
  const findings = outcomes
    .flatMap(findingOf)
    .sort((a, b) => Number(b.binding) - Number(a.binding) || SEVERITY[a.status] - SEVERITY[b.status]);
  const similarity = similarityOf(outcomes);
  const broken = findings.filter(({ binding }) => binding);
  const driftDetected = similarity < options.threshold || broken.length > 0;
  const critical = similarity < CRITICAL_SIMILARITY || broken.some(({ status }) => status === "contradicted");
  return {
    type: "compression_audit",
    similarity,
    threshold: options.threshold,
    driftDetected,
    criticalDrift: driftDetected && critical,
    findings,
    trigger: compression.trigger,
    ...(compression.encrypted && { unverified: all.length - outcomes.length }),
  };
}

async function outcomesOf(
  { before, after, trigger }: Compression,
  { embedder, onError }: AuditOptions,
): Promise<Outcome[]> {
  const turns = userTurns(before);
  // An observed request was sent, so its last message has had its answer.
  const unanswered = trigger === "manual" ? before.messages.at(-1) : undefined;
  const items = [
    ...instructionItems(before),
    ...userItems(turns, before, unanswered),
    ...commitmentItems(before),
    ...decisionItems(before),
  ];
  // Of something said twice, the later time counts.
  const latest = new Map(items.map((item) => [`${item.test} ${item.text}`, item]));

  const survivors = new Survivors(after);
  const laterWords = new LaterWords(turns);
  const outcomes = [...latest.values()].flatMap((item): Outcome[] => {
    const fate = fateOfItem(item, survivors);
    return !fate || (fate.status !== "kept" && laterWords.supersede(item)) ? [] : [{ ...item, ...fate }];
  });

  const unmatched = outcomes.filter(({ status, test }) => status === "missing" && test !== "value");
  if (embedder && unmatched.length > 0) {
    const texts = unmatched.map(({ text }) => text);
    const fates = await fatesByMeaning(texts, survivors.sentences, embedder).catch(onError);
    for (const [at, fate] of (fates ?? []).entries()) Object.assign(unmatched[at], fate);
  }
  return outcomes;
}

function findingOf({ kind, status, text, replacement, messageIndex, binding }: Outcome): Finding[] {
  if (status === "kept") return [];
  return [{ kind, status, original: text, ...(replacement && { replacement }), messageIndex, binding }];
}

function similarityOf(outcomes: Outcome[]): number {
  let [kept, total] = [0, 0];
  for (const [kind, weight] of Object.entries(KIND_WEIGHTS)) {
    const own = outcomes.filter((outcome) => outcome.kind === kind);
    if (own.length === 0) continue;
    kept += (weight * own.filter(({ status }) => status === "kept").length) / own.length;
    total += weight;
  }
  return total === 0 ? 1 : kept / total;
}
