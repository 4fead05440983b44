import type { Outline } from "../compression/outline.js";
import type { ProxyOptions } from "../options.js";
import { type Outcome, resultOf, tokensOf } from "../outcome.js";
import { missOf } from "./cache.js";
import type { Counts } from "./counts.js";
import type { Ledger } from "./ledger.js";
import { costOf } from "./money.js";
import { otherUsage } from "./other-usage.js";
import type { Usage } from "./usage.js";

type Options = Pick<ProxyOptions, "dryRun" | "price">;

function handlingOf(outcome: Outcome): Counts {
  const { passthrough, retry, measure } = outcome;
  const counts: Counts = { requests: 1, storeErrors: Number(measure?.storeError !== undefined) };
  const result = resultOf(outcome);
  if (result !== "passthrough") counts[result] = 1;
  if (passthrough) counts[`passthrough.${passthrough}`] = 1;
  if (retry) counts[`retry.${retry}`] = 1;
  return counts;
}

function savingsOf(outcome: Outcome): Counts {
  const tokens = tokensOf(outcome);
  const applied = outcome.passthrough ? undefined : outcome.measure;
  return {
    "tokens.before": tokens?.before,
    "tokens.after": tokens?.after,
    compactions: Number(applied?.compacted ?? 0),
    rescued: applied?.rescued,
    unrescuable: applied?.unrescuable,
  };
}

async function billOf(outcome: Outcome, usage: Usage, outline: Outline, ledger: Ledger, options: Options) {
  const { time, passthrough, measure } = outcome;
  const { dryRun = false, price } = options;
  const previous = outline.previousKey ? await ledger.takeTurn(outline.previousKey) : undefined;
  // Falling back to the original rewrites as much as a compaction does.
  const rewrites = passthrough ? previous?.input !== previous?.otherInput : measure?.compacted === true;
  const miss = missOf({ usage, outline, time, previous, rewrote: rewrites && !dryRun });

  const { before = 0, after = 0 } = tokensOf(outcome) ?? {};
  const tokens = dryRun ? { sent: before, other: after } : { sent: after, other: before };
  const other = otherUsage(usage, {
    tokens,
    previous,
    miss,
    rewriter: rewrites ? (dryRun ? "other" : "sent") : undefined,
  });
  const { model, tools, instructions } = outline;
  const cacheSeen = previous?.cacheSeen || usage.cacheRead + usage.cacheWrite > 0;
  ledger.putTurn(outline.key, {
    model,
    tools,
    instructions,
    time,
    cacheSeen,
    tokens,
    input: usage.input,
    otherInput: other.input,
  });

  const [compressed, uncompressed] = (dryRun ? [other, usage] : [usage, other]).map((it) => costOf(it, model, price));
  return {
    [miss ? `cacheMiss.${miss}` : "cacheHits"]: 1,
    "units.compressed": compressed.units,
    "units.uncompressed": uncompressed.units,
    "dollars.compressed": compressed.dollars,
    "dollars.uncompressed": uncompressed.dollars,
    withoutPrice: Number(compressed.dollars === undefined),
  } satisfies Counts;
}

/** What one model request adds to the statistics. One that the upstream did not serve saved nothing. */
export async function tally(outcome: Outcome, ledger: Ledger, options: Options): Promise<Counts> {
  const { status, usage, measure } = outcome;
  const handling = handlingOf(outcome);
  if (status === undefined) return handling;
  if (status >= 300) return { ...handling, upstreamErrors: 1 };
  const served = { ...handling, ...savingsOf(outcome) };
  if (!usage) return { ...served, withoutUsage: 1 };
  return {
    ...served,
    "usage.input": usage.input,
    "usage.cacheRead": usage.cacheRead,
    "usage.cacheWrite": usage.cacheWrite,
    "usage.output": usage.output,
    ...(measure && (await billOf(outcome, usage, measure.outline, ledger, options))),
  };
}
