import type { Stats } from "./counts.js";
import { type Row, summarise } from "./summary.js";

function table(rows: Row[], indent = ""): string {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, value]) => `${indent}${label.padEnd(width)}  ${value}`).join("\n");
}

/** The statistics for a terminal. `brief` keeps only the sections that show a problem. */
export function formatStats(stats: Stats, { brief = false } = {}): string {
  const { headline, sections, notes } = summarise(stats);
  const shown = sections.filter(({ problem }) => problem || !brief);
  return [table(headline), ...shown.map(({ title, rows }) => `${title}\n${table(rows, "  ")}`), ...notes].join("\n\n");
}
