import { finished } from "node:stream/promises";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { DagcError } from "@dagc/types";
import { Decompress } from "fzstd";

export interface Decoder {
  /** Never throws: the first failure stops the decoding, and `end` rejects with it. */
  write(chunk: Uint8Array): void;
  end(): Promise<void>;
}

type Sink = (decoded: Uint8Array) => void;

const ZLIB = new Map([
  ["gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

function zlibDecoder(stream: ReturnType<typeof createUnzip>, sink: Sink): Decoder {
  const done = finished(stream);
  done.catch(() => {});
  stream.on("data", (decoded) => {
    try {
      sink(decoded);
    } catch (error) {
      stream.destroy(error as Error);
    }
  });
  return {
    write: (chunk) => stream.write(chunk),
    end() {
      stream.end();
      return done;
    },
  };
}

function synchronousDecoder(push: (chunk: Uint8Array, last: boolean) => void): Decoder {
  let failure: unknown;
  const write = (chunk: Uint8Array, last = false): void => {
    try {
      if (!failure) push(chunk, last);
    } catch (error) {
      failure = error;
    }
  };
  return {
    write,
    async end() {
      write(new Uint8Array(), true);
      if (failure) throw failure;
    },
  };
}

/** Undoes a `Content-Encoding`, piece by piece. `sink` may throw to stop it. */
export function createDecoder(encoding: string | undefined, sink: Sink): Decoder {
  const name = encoding?.toLowerCase() ?? "identity";
  const zlib = ZLIB.get(name);
  if (zlib) return zlibDecoder(zlib(), sink);
  if (name === "identity") return synchronousDecoder(sink);
  if (name === "zstd") {
    const zstd = new Decompress(sink);
    return synchronousDecoder((chunk, last) => zstd.push(chunk, last));
  }
  return synchronousDecoder(() => {
    throw new DagcError("INVALID_INPUT", "the body's encoding is not gzip, deflate, br or zstd");
  });
}

/** A whole body as UTF-8 text, refused as soon as it decodes to more than `maxBytes`. */
export async function decodeText(body: Uint8Array, encoding: string | undefined, maxBytes: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const decoder = createDecoder(encoding, (chunk) => {
    size += chunk.length;
    if (size > maxBytes) throw new DagcError("LIMIT_EXCEEDED", `the body decodes to more than ${maxBytes} bytes`);
    if (chunk.length > 0) chunks.push(chunk);
  });
  decoder.write(body);
  try {
    await decoder.end();
    return new TextDecoder("utf-8", { fatal: true }).decode(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks));
  } catch (error) {
    if (error instanceof DagcError) throw error;
    throw new DagcError("INVALID_INPUT", `the body cannot be decoded: ${(error as Error).message}`);
  }
}
