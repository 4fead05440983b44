import type { CompressReport, Reading } from "@dagc/types";
import type { Span } from "@opentelemetry/api";
import type { Ledger } from "./link/ledger.js";
import type { Planned } from "./plan.js";
import { newestEntries } from "./score/given.js";
import type { Selection } from "./select/selection.js";
import { reportAttributes } from "./telemetry.js";

/** Where `maxTokens` cut what was to lose nothing: the newest rounds, protected results and preserved text. */
export function shortenedIn({ ledger, kept }: Selection): number[] {
  const recent = new Set(newestEntries(ledger, ledger.settings.keepLast));
  const lost = ledger.blocks.filter(
    ({ index, kind, preserved, passage }) => !kept[index] && kind !== "gap" && (preserved || recent.has(passage.entry)),
  );
  return [...new Set(lost.map(({ passage }) => passage.entry.message.origin))];
}

/** Applies a plan to the payload that was read, and says what it did, in the result and on the span. */
export function deliver<Payload>(
  ledger: Ledger,
  reading: Reading & { format: string },
  { plan, fit, originalTokens, compressedTokens, reduction }: Planned,
  span: Span,
): { payload: Payload; report: CompressReport } {
  const { payload, origins } = reading.apply(plan);
  const evicted = fit?.evicted ?? [];
  const decisions = ledger.decisions.all.length;
  const report = {
    format: reading.format,
    originalTokens,
    compressedTokens,
    reduction,
    origins,
    decisions,
    decisionsKept: decisions - evicted.length,
    evicted,
    shortened: fit ? shortenedIn(fit.selection) : [],
  };
  span.setAttributes(reportAttributes(report, reading.model));
  return { payload: payload as Payload, report };
}
