import { PassThrough, type Readable } from "node:stream";

/**
 * The bytes already `read` and the rest of a stream. Destroying the copy only discards that rest, so a client whose
 * upload the upstream cuts short still gets the answer.
 */
export function copyOf(stream: Readable, read: readonly Buffer[] = []): Readable {
  const copy = new PassThrough();
  for (const chunk of read) copy.write(chunk);
  stream.on("error", (error) => copy.destroy(error));
  // Its reader learns of an error by reading, and there may be no reader left.
  copy.on("error", () => {});
  copy.once("close", () => stream.unpipe(copy).resume());
  return stream.pipe(copy);
}

/** The whole of a stream if it has at most `maxBytes`. Otherwise a stream of the same bytes, from the start. */
export async function readUpTo(stream: Readable, maxBytes: number): Promise<Buffer | Readable> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return size > maxBytes ? copyOf(stream, chunks) : Buffer.concat(chunks, size);
}
