import { type CountName, type Counts, MISSES, PASSTHROUGHS, RETRIES, type Stats } from "./counts.js";

export type Row = [label: string, value: string];

/** The statistics in words, for the page and the terminal alike. */
export interface Summary {
  headline: Row[];
  sections: { title: string; rows: Row[]; problem?: boolean }[];
  notes: string[];
}

const whole = (amount = 0): string => Math.round(amount).toLocaleString("en-US");
const percent = (part: number, all: number): string => (all > 0 ? `${((100 * part) / all).toFixed(1)}%` : "none yet");
const dollars = (amount = 0): string => {
  const digits = amount !== 0 && Math.abs(amount) < 0.1 ? 4 : 2;
  return amount.toLocaleString("en-US", { style: "currency", currency: "USD", minimumFractionDigits: digits });
};

const sumOf = (counts: Counts, group: string): number =>
  Object.entries(counts).reduce((sum, [name, amount]) => sum + (name.startsWith(`${group}.`) ? amount : 0), 0);

/** The rows that are not 0. */
const rowsOf = (counts: Counts, labels: Record<string, string>, prefix = ""): Row[] =>
  Object.entries(labels).flatMap(([name, label]): Row[] => {
    const amount = counts[`${prefix}${name}` as CountName];
    return amount ? [[label, whole(amount)]] : [];
  });

function moneySaved(counts: Counts): string {
  const { "units.uncompressed": before, "units.compressed": after = 0 } = counts;
  if (!before) return "no usage reported";
  const share = `${percent(before - after, before)} of the input bill`;
  const price = counts["dollars.uncompressed"];
  return price ? `${dollars(price - (counts["dollars.compressed"] ?? 0))} (${share})` : share;
}

function notesOf({ dryRun, scope, counts }: Stats): string[] {
  const { requests, compressed, withoutUsage, withoutPrice } = counts;
  const payingOff = counts.compactions && (counts["units.compressed"] ?? 0) > (counts["units.uncompressed"] ?? 0);
  return [
    dryRun && "Dry run: every request went as it came. The savings are what compression would have made.",
    scope === "stale" && "Redis is away, so other replicas' latest requests are missing.",
    !requests && "Nothing was compressed: no model request has come through the proxy.",
    requests &&
      !compressed &&
      (sumOf(counts, "passthrough") > (counts.unchanged ?? 0)
        ? "Nothing was compressed: see why requests passed through."
        : "Nothing was compressed: no request had anything worth cutting yet."),
    payingOff && "A compaction is paid for at once, and pays back over the requests that follow.",
    withoutUsage &&
      `Replies without usage, left out of the cache and money figures: ${whole(withoutUsage)}. A Chat Completions stream needs stream_options.include_usage.`,
    withoutPrice &&
      `Requests to a model without a list price, left out of the dollars: ${whole(withoutPrice)}. Give --price.`,
  ].filter((note) => typeof note === "string");
}

export function summarise(stats: Stats): Summary {
  const { counts } = stats;
  const { "tokens.before": before = 0, "tokens.after": after = 0, cacheHits = 0 } = counts;
  const judged = cacheHits + sumOf(counts, "cacheMiss");
  const bill: Row[] = [
    ["With compression", dollars(counts["dollars.compressed"])],
    ["Without", dollars(counts["dollars.uncompressed"])],
  ];
  const sections: Summary["sections"] = [
    {
      title: "Requests",
      rows: rowsOf(counts, {
        compressed: "Compressed",
        unchanged: "Nothing to cut",
        compactions: "Compactions",
        rescued: "Cuts brought back",
        unrescuable: "Cuts that could not come back",
        storeErrors: "Originals not saved",
        upstreamErrors: "Errors from the upstream",
        otherRequests: "Token counts and other paths",
      }),
    },
    { title: "Why requests passed through", rows: rowsOf(counts, PASSTHROUGHS, "passthrough."), problem: true },
    { title: "Retries", rows: rowsOf(counts, RETRIES, "retry."), problem: true },
    { title: "Why the cache missed", rows: rowsOf(counts, MISSES, "cacheMiss.") },
    {
      title: "Tokens that the provider reported",
      rows: rowsOf(
        counts,
        { input: "Input", cacheRead: "Read from the cache", cacheWrite: "Written to the cache", output: "Output" },
        "usage.",
      ),
    },
    { title: "Input bill", rows: counts["dollars.uncompressed"] ? bill : [] },
    {
      title: "Guard",
      rows: rowsOf(counts, { audits: "Client compactions audited", drifted: "With drift" }, "guard."),
      problem: true,
    },
  ];
  return {
    headline: [
      ["Model requests", whole(counts.requests)],
      ["Passthroughs", whole(sumOf(counts, "passthrough"))],
      ["Cache hits", judged ? `${whole(cacheHits)} (${percent(cacheHits, judged)})` : "0"],
      ["Tokens saved", before ? `${whole(before - after)} (${percent(before - after, before)})` : "0"],
      ["Money saved", moneySaved(counts)],
    ],
    sections: sections.filter(({ rows }) => rows.length > 0),
    notes: notesOf(stats),
  };
}
