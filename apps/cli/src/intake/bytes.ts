import { createReadStream, type Stats, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { failureIn } from "@dagc/app-kit/failure";
import { LineError } from "./line-error.js";
import { peek } from "./peek.js";
import { utf8Text } from "./utf8.js";

export type Chunks = AsyncIterable<Buffer>;

export const STANDARD_INPUT = "-";
const CHUNK_BYTES = 256 * 1024;
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const LONGEST_MAGIC = 3;

export const nameOf = (file: string): string => (file === STANDARD_INPUT ? "standard input" : file);

/** Refuses an input that is missing, so that no work is done before that is known. */
export function statInput(file: string): Stats | undefined {
  if (file === STANDARD_INPUT) return undefined;
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) throw new Error("it is a folder; name the files in it");
    return stats;
  } catch (error) {
    throw failureIn(file, error);
  }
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

/** All of a file that is plain text. */
export async function textOf(file: string): Promise<string> {
  statInput(file);
  try {
    return utf8Text(await buffer(bytesOf(file)));
  } catch (error) {
    throw failureIn(error instanceof LineError ? `${nameOf(file)}:${error.line + 1}` : nameOf(file), error);
  }
}
