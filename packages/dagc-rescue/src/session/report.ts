import { reportAttributes } from "@dagc/core/engine";
import { ATTRIBUTES, SPANS, type ViewMessage } from "@dagc/types";
import { type Span, trace } from "@opentelemetry/api";
import { recordRescues } from "../rescue/report.js";
import type { RescueReport } from "../rescue/rescue-engine.js";
import type { Step } from "./conversation.js";
import type { Cost, Follower } from "./follower.js";
import { costOf, type Prices } from "./prices.js";

/** A message that is sent shorter than it came, or not at all. */
export interface Cut {
  /** Where it stands in the input. */
  messageIndex: number;
  how: "reencoded" | "shortened" | "removed";
  /** The references in its marks, for `recall`. */
  references: string[];
}

export interface Bill extends Cost {
  /** `sent` over `uncompressed`. */
  ratio: number;
}

/** `evicted`, `shortened`, `rescued` and `unrescuable` are about this request alone. */
export interface SessionReport extends RescueReport {
  /** This request rewrote earlier messages, and so voided part of the provider's cache. */
  compacted: boolean;
  cuts: Cut[];
  /** This request, and the whole conversation up to it. */
  cost: Bill;
  totalCost: Bill;
}

const billOf = (sent: number, uncompressed: number): Bill => ({
  sent,
  uncompressed,
  ratio: uncompressed ? sent / uncompressed : 1,
});

function cutsOf({ conversation: { ledger, outbox } }: Follower, history: readonly ViewMessage[]): Cut[] {
  return ledger.entries.flatMap(({ index, message, passages, tokens }): Cut | Cut[] => {
    const sent = outbox.sent[index];
    const { first, end, shortened, chapters } = outbox.sources[index];
    if (sent.tokens >= tokens && !sent.originals && !shortened && !chapters) return [];
    const references = [...(sent.originals?.keys() ?? []), ...(shortened?.originals.keys() ?? [])];
    if (chapters) {
      const removed = ({ origin }: ViewMessage, at: number): Cut => ({
        messageIndex: origin,
        how: "removed",
        references: at === 0 ? references : [],
      });
      return history.slice(first, end).map(removed);
    }
    const isCut = references.length > 0 || passages.some(({ reference }) => reference);
    return {
      messageIndex: message.origin,
      how: sent.edit?.remove ? "removed" : isCut ? "shortened" : "reencoded",
      references,
    };
  });
}

export interface Request {
  format: string;
  messages: readonly ViewMessage[];
  origins: number[];
  /** The tokens outside the list of messages. */
  preamble: number;
  prices: Prices;
}

export function reportOf(
  follower: Follower,
  step: Step,
  { format, messages, origins, preamble, prices }: Request,
): SessionReport {
  const { ledger, outbox, originalTokens, instructionTokens, requests } = follower.conversation;
  const { cost, earlierCost } = follower;
  const { evicted, shortened, rescued, unrescuable } = structuredClone({ ...step, failure: undefined });
  const preambleNow = costOf(preamble, requests > 0 ? preamble : 0, prices);
  const preambleEver = costOf(preamble * (requests + 1), preamble * requests, prices);
  const decisions = ledger.decisions.all.length;
  return {
    format,
    originalTokens: preamble + originalTokens,
    compressedTokens: preamble + outbox.tokens,
    reduction: (originalTokens - outbox.tokens) / (originalTokens - instructionTokens || 1),
    origins,
    decisions,
    decisionsKept: Math.max(0, decisions - evicted.length),
    evicted,
    shortened,
    rescued,
    unrescuable,
    compacted: step.compactedFrom !== undefined,
    cuts: cutsOf(follower, messages),
    cost: billOf(preambleNow + cost.sent, preambleNow + cost.uncompressed),
    totalCost: billOf(
      preambleEver + earlierCost.sent + cost.sent,
      preambleEver + earlierCost.uncompressed + cost.uncompressed,
    ),
  };
}

/** Only the newest request leaves spans: the steps of catching up were another call's, or no one's. */
export function recordStep(
  span: Span,
  report: SessionReport,
  tokensBeforeCompaction: number | undefined,
  model?: string,
): void {
  span.setAttributes(reportAttributes(report, model));
  if (tokensBeforeCompaction !== undefined) {
    const attributes = {
      [ATTRIBUTES.tokensBefore]: tokensBeforeCompaction,
      [ATTRIBUTES.tokensAfter]: report.compressedTokens,
      [ATTRIBUTES.evictions]: report.evicted.length,
    };
    trace.getTracer("dagc").startSpan(SPANS.compaction, { attributes }).end();
  }
  recordRescues(report);
}
