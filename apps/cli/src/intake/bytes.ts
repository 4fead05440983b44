import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";

export type Chunks = AsyncIterable<Buffer>;

export const STANDARD_INPUT = "-";
const CHUNK_BYTES = 256 * 1024;
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const LONGEST_MAGIC = 3;

export const nameOf = (file: string): string => (file === STANDARD_INPUT ? "standard input" : file);

/** Reads the start of a sequence, and gives that with the whole sequence still to be read. */
export async function peek<Item>(
  items: AsyncIterable<Item>,
  enough: (head: readonly Item[]) => boolean,
): Promise<[head: Item[], all: AsyncIterable<Item>]> {
  const rest = items[Symbol.asyncIterator]();
  const head: Item[] = [];
  while (!enough(head)) {
    const next = await rest.next();
    if (next.done) break;
    head.push(next.value);
  }
  async function* all(): AsyncIterable<Item> {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return [head, all()];
}

async function magicOf(chunks: Chunks): Promise<[magic: Buffer, all: Chunks]> {
  const [head, all] = await peek(chunks, (read) => Buffer.concat(read).length >= LONGEST_MAGIC);
  return [Buffer.concat(head).subarray(0, LONGEST_MAGIC), all];
}

async function* gunzipped(chunks: Chunks): Chunks {
  try {
    yield* pipeline(chunks, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  } catch (error) {
    throw new Error(`the gzip data is damaged: ${(error as Error).message}`);
  }
}

/** A file's text as UTF-8 without a byte order mark, gunzipped if need be. */
export async function* bytesOf(file: string): Chunks {
  const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(file, { highWaterMark: CHUNK_BYTES });
  const [outer, raw] = await magicOf(stream);
  const [start, text] = await magicOf(outer.indexOf(GZIP_MAGIC) === 0 ? gunzipped(raw) : raw);
  // JSON starts with ASCII, so the library is loaded only for a file that does not.
  const encoding = start[0] > 0x7f && (await import("@exodus/bytes/encoding-lite.js")).getBOMEncoding(start);
  if (!encoding) return yield* text;
  const decoder = new TextDecoder(encoding, { fatal: true });
  for await (const chunk of text) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  decoder.decode();
}
