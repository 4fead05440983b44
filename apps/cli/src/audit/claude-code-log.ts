export interface Compaction {
  before: unknown;
  after: unknown;
  title?: string;
}

interface LogRecord {
  uuid?: string;
  parentUuid?: string | null;
  logicalParentUuid?: string;
  timestamp?: string;
  message?: unknown;
  isCompactSummary?: boolean;
  isSidechain?: boolean;
  isMeta?: boolean;
}

/** Each summary in a session log, with the messages since the summary before it. */
export function compactionsIn(log: LogRecord[]): Compaction[] {
  // Subagents hold other conversations, unless the log is a subagent's own.
  const ownLog = Boolean(log.find(({ message }) => message)?.isSidechain);
  const records = log.filter(({ isSidechain }) => ownLog || !isSidechain);
  const compactions: Compaction[] = [];
  let start = 0;
  records.forEach((record, at) => {
    if (!record.isCompactSummary) return;
    // The harness loads again after a compaction what it wrote itself, such as skills.
    const before = liveBranch(records.slice(start, at), record).filter(({ message, isMeta }) => message && !isMeta);
    const title = `Compaction ${compactions.length + 1}${record.timestamp ? ` (${record.timestamp})` : ""}`;
    if (before.length > 0) compactions.push({ before, after: [record], title });
    start = at;
  });
  return compactions;
}

/** Leaves out what the user rewound. If the chain of parents is broken, everything counts. */
function liveBranch(records: LogRecord[], summary: LogRecord): LogRecord[] {
  const unvisited = new Map(records.map((record) => [record.uuid, record]));
  const branch = new Set<LogRecord>();
  let record: LogRecord | undefined = summary;
  while (record) {
    branch.add(record);
    const parent: string | undefined = record.parentUuid ?? record.logicalParentUuid;
    record = parent === undefined ? undefined : unvisited.get(parent);
    unvisited.delete(parent);
  }
  const first = records.find(({ message }) => message);
  return first && branch.has(first) ? records.filter((kept) => branch.has(kept)) : records;
}
