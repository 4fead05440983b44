import { markdownTable } from "markdown-table";

export type Cells = Record<string, string | number | undefined>;

/** A column that is empty in every row is left out. */
export function toMarkdown(rows: readonly Cells[]): string {
  const columns = [...new Set(rows.flatMap(Object.keys))].filter((name) => rows.some((row) => row[name] !== undefined));
  const lines = rows.map((row) => columns.map((name) => row[name]?.toLocaleString("en-US") ?? ""));
  return markdownTable([columns, ...lines]);
}

export function printTable(title: string, rows: readonly Cells[]): void {
  console.log(`\n### ${title}\n\n${toMarkdown(rows)}`);
}
