const QUIET_START_MS = 1_000;
const REDRAW_MS = 100;
/** A log keeps every line, so it gets few. */
const LOG_LINE_MS = 2_000;
const CLEAR_LINE = "\r\x1b[K";

/** Reports on a job once it has run long enough for someone to wonder, and wipes the report when the job is done. */
export function progressOn(
  stream: { isTTY?: boolean; write(text: string): unknown },
  now: () => number = () => performance.now(),
): (done: number, total: number) => void {
  let dueAt = now() + QUIET_START_MS;
  return (done, total) => {
    if (done === total) {
      if (stream.isTTY) stream.write(CLEAR_LINE);
    } else if (now() >= dueAt) {
      dueAt = now() + (stream.isTTY ? REDRAW_MS : LOG_LINE_MS);
      const report = `Parsed ${done} of ${total} files`;
      stream.write(stream.isTTY ? CLEAR_LINE + report : `${report}\n`);
    }
  };
}
