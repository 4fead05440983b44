import { times } from "./figures.js";
import type { Table } from "./rows.js";
import { toMarkdown } from "./table.js";

const MOST_GAPS = 20;

export interface PartResult {
  name: string;
  tables: Table[];
  /** Each with its version. */
  peers: string[];
}

export function partMarkdown({ name, tables }: PartResult): string {
  const filled = tables.filter(({ rows }) => rows.length > 0);
  const texts = filled.map(({ caption, rows }) => `${caption}\n\n${toMarkdown(rows.map(({ cells }) => cells))}`);
  return [`### ${name}`, ...texts].join("\n\n");
}

export function gapsMarkdown(results: readonly PartResult[]): string {
  const verdicts = results.flatMap(({ name, tables }) =>
    tables.flatMap(({ rows }) => rows.flatMap(({ verdict }) => (verdict ? { part: name, ...verdict } : []))),
  );
  const gaps = verdicts.filter(({ shortfall }) => shortfall > 1).sort((a, b) => b.shortfall - a.shortfall);
  const rows = gaps.slice(0, MOST_GAPS).map(({ part, what, measured, goal, shortfall }) => ({
    Part: part,
    Case: what,
    Measured: measured,
    Goal: goal,
    "Short by": times(shortfall),
  }));
  const count = `${gaps.length} of ${verdicts.length} comparisons miss their goal.`;
  return ["### Worst gaps", count, ...(rows.length > 0 ? [toMarkdown(rows)] : [])].join("\n\n");
}
