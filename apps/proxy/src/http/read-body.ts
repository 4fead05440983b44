import { Readable } from "node:stream";

/** The whole of a stream if it has at most `maxBytes`. Otherwise a stream of the same bytes, from the start. */
export async function readUpTo(stream: Readable, maxBytes: number): Promise<Buffer | Readable> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) return Readable.from(replay(chunks, stream), { objectMode: false });
  }
  return Buffer.concat(chunks, size);
}

async function* replay(chunks: Buffer[], rest: Readable): AsyncGenerator<Buffer> {
  yield* chunks.splice(0);
  yield* rest;
}
