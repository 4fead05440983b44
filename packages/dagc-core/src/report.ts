import type { CompressReport } from "@dagc/types";
import type { Ledger } from "./link/ledger.js";
import type { Planned } from "./plan.js";
import { newestEntries } from "./score/given.js";
import type { Selection } from "./select/selection.js";

/** Where `maxTokens` cut what was to lose nothing: the newest rounds, protected results and preserved text. */
export function shortenedIn({ ledger, kept }: Selection): number[] {
  const recent = new Set(newestEntries(ledger, ledger.settings.keepLast));
  const lost = ledger.blocks.filter(
    ({ index, kind, preserved, passage }) => !kept[index] && kind !== "gap" && (preserved || recent.has(passage.entry)),
  );
  return [...new Set(lost.map(({ passage }) => passage.entry.message.origin))];
}

export function reportOf(ledger: Ledger, planned: Planned, format: string, origins: number[]): CompressReport {
  const { fit, originalTokens, compressedTokens, reduction } = planned;
  const evicted = fit?.evicted ?? [];
  const decisions = ledger.decisions.all.length;
  return {
    format,
    originalTokens,
    compressedTokens,
    reduction,
    origins,
    decisions,
    decisionsKept: decisions - evicted.length,
    evicted,
    shortened: fit ? shortenedIn(fit.selection) : [],
  };
}
