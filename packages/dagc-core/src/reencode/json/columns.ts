import { type Branch, isObject, type Tree } from "./tree.js";

/** A table's column. One whose cells are all objects with the same keys has those as its `parts`. */
export interface Column {
  key: string;
  parts?: Column[];
}

/** Past this, a reader loses count between a cell and its column, and is better served by `key=value`. */
const MAX_CELLS = 20;
/** Records may lack keys, but runs of empty cells are hard to count too. */
const MIN_FILL = 0.8;

/** The record's value in each column, undefined where it has none; or undefined if its keys do not fit in order. */
export function cellsOf(record: Branch, columns: readonly Column[]): (Tree | undefined)[] | undefined {
  let next = 0;
  const cells = columns.map(({ key }) => (record.keys?.[next] === key ? record.values[next++] : undefined));
  return next === record.values.length ? cells : undefined;
}

const width = (columns: readonly Column[]): number =>
  columns.reduce((sum, { parts }) => sum + (parts ? width(parts) : 1), 0);

function sharedColumns(records: readonly Tree[], minFill: number): Column[] | undefined {
  if (records.length < 2 || !records.every(isObject)) return undefined;
  const { keys } = records.reduce((widest, record) => (record.keys.length > widest.keys.length ? record : widest));
  if (keys.length > MAX_CELLS || records.some((record) => record.keys.length === 0)) return undefined;
  const filled = records.reduce((sum, record) => sum + record.keys.length, 0);
  if (filled < minFill * keys.length * records.length) return undefined;

  const columns: Column[] = keys.map((key) => ({ key }));
  const rows = records.map((record) => cellsOf(record, columns));
  if (!rows.every((row) => row !== undefined)) return undefined;
  columns.forEach((column, at) => {
    if (typeof rows[0][at] === "string") return;
    column.parts = sharedColumns(
      rows.map((row) => row[at]).filter((cell) => cell !== undefined),
      1,
    );
  });
  return width(columns) <= MAX_CELLS ? columns : undefined;
}

/** The columns of records that are uniform enough to be a table. */
export const columnsOf = (records: readonly Tree[]): Column[] | undefined => sharedColumns(records, MIN_FILL);
