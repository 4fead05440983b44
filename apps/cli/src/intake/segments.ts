import type { Chunks } from "./bytes.js";
import { tryJson } from "./json.js";
import { peek } from "./peek.js";
import { Pending, type Segment } from "./segment.js";
import { ValueCutter } from "./value-cutter.js";

/** Enough lines to tell JSON Lines from indented JSON when one of them is broken. */
export const TELLING_LINES = 4;
/** Leaves room for blank lines. */
const TELLING_BREAKS = 4 * TELLING_LINES;
const TELLING_BYTES = 8_000_000;

const [NEWLINE, SPACE] = Buffer.from("\n ");

const isBlank = (bytes: Uint8Array): boolean => bytes.every((byte) => byte <= SPACE);

async function* lines(chunks: Chunks | Iterable<Buffer>): AsyncIterable<Segment> {
  const pending = new Pending();
  let line = 1;
  for await (const chunk of chunks) {
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; from = end + 1, end = chunk.indexOf(NEWLINE, from), line++) {
      pending.add(chunk.subarray(from, end));
      const bytes = pending.take();
      if (!isBlank(bytes)) yield { bytes, line };
    }
    pending.add(chunk.subarray(from));
  }
  const bytes = pending.take();
  if (!isBlank(bytes)) yield { bytes, line };
}

async function* values(chunks: Chunks): AsyncIterable<Segment> {
  const cutter = new ValueCutter();
  for await (const chunk of chunks) yield* cutter.cut(chunk);
  yield* cutter.finish();
}

/** Its first line is a whole value, or else all the next ones are. Names are no guide: `.json` files hold lines too. */
async function isJsonLines(head: readonly Buffer[]): Promise<boolean> {
  const whole: boolean[] = [];
  for await (const { bytes } of lines(head)) {
    if (whole.push(typeof tryJson(bytes) === "object") === TELLING_LINES) break;
  }
  return whole.length > 1 && (whole[0] || whole.slice(1).every(Boolean));
}

export async function* segmentsOf(chunks: Chunks): AsyncIterable<Segment> {
  let bytes = 0;
  let breaks = 0;
  const [head, all] = await peek(chunks, (read) => {
    const newest = read.at(-1) ?? Buffer.alloc(0);
    bytes += newest.length;
    for (let at = newest.indexOf(NEWLINE); at >= 0; at = newest.indexOf(NEWLINE, at + 1)) breaks++;
    return bytes >= TELLING_BYTES || breaks >= TELLING_BREAKS;
  });
  yield* (await isJsonLines(head)) ? lines(all) : values(all);
}
