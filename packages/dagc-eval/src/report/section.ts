/** The first row is the head. */
export type Table = string[][];

/** A part of a report, in plain text. Each renderer escapes it for its own language. */
export interface Section {
  title: string;
  blocks: (string | Table)[];
}

/** Lays out one row for each item, under the columns' names. */
export const tableOf = <T>(items: readonly T[], columns: Record<string, (item: T) => string>): Table => [
  Object.keys(columns),
  ...items.map((item) => Object.values(columns).map((cell) => cell(item))),
];
