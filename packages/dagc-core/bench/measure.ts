import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** CPU time, since other work on the machine disturbs it least. */
export async function cpuMs(work: () => unknown): Promise<number> {
  const started = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
export const figure = (value: number): string => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
export const times = (ratio: number): string => `${figure(ratio)}x`;

/** Prints rows that all have the same keys as a Markdown table. */
export function printTable(title: string, rows: readonly Record<string, string | number>[]): void {
  const keys = Object.keys(rows[0]);
  const shown = (cell: string | number): string => (typeof cell === "number" ? cell.toLocaleString("en-US") : cell);
  const lines = [keys, keys.map(() => "---"), ...rows.map((row) => keys.map((key) => shown(row[key])))];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}

/** The histories of each JSON Lines file in the folder that DAGC_TRACES names. */
export function* traceSets(): Iterable<[name: string, histories: unknown[][]]> {
  const folder = process.env.DAGC_TRACES ?? "";
  for (const name of folder ? readdirSync(folder).filter((file) => /\.jsonl(\.gz)?$/.test(file)) : []) {
    const bytes = readFileSync(join(folder, name));
    const lines = (name.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().trim().split("\n");
    yield [name.split(".")[0], lines.map((line) => JSON.parse(line).messages)];
  }
}
