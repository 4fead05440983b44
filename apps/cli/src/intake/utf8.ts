import { isUtf8 } from "node:buffer";
import { LineError } from "./line-error.js";

/** It drops a byte order mark, which files that were joined have in the middle too. */
const DECODER = new TextDecoder();

export function utf8Text(bytes: Uint8Array): string {
  const text = DECODER.decode(bytes);
  // UTF-16 without a byte order mark can pass for UTF-8, but for its zeros.
  if (isUtf8(bytes) && !text.includes("\0")) return text;
  const before = text.slice(0, text.search(/[\uFFFD\0]/));
  throw new LineError("not UTF-8 text: save the file with the UTF-8 encoding", before);
}
