import { type JsonSource, splice } from "@dagc/app-kit/json";
import { jsonText } from "@dagc/core/json";
import type { Opened } from "../intake/open-piece.js";
import type { Piece } from "../intake/pieces.js";
import type { Done } from "./in-order.js";

const NEWLINE = Buffer.from("\n");
const BLANKS = Buffer.from(" \t");

const joinLines = (lines: readonly Uint8Array[]): Buffer =>
  Buffer.concat(lines.flatMap((line) => [NEWLINE, line]).slice(1));

/** The piece's own text with the edits written into it. Broken lines stay in their places. */
export function writePiece(
  { layout }: Piece,
  { parts, broken }: Opened<JsonSource>,
  payload: unknown,
  origins: readonly number[],
): Buffer {
  if (layout !== "lines") return Buffer.from(splice(parts[0].parsed, payload));
  const written = (payload as unknown[]).map((message, at) => {
    const { line, parsed } = parts[origins[at]];
    return { line, bytes: Buffer.from(splice(parsed, message)) };
  });
  const lines = [...written, ...broken.map(({ segment }) => segment)].sort((a, b) => a.line - b.line);
  return joinLines(lines.map(({ bytes }) => bytes));
}

export const writeOneLine = ({ broken }: Opened<unknown>, payload: unknown): Buffer =>
  joinLines([Buffer.from(jsonText(payload)), ...broken.map(({ segment }) => segment.bytes)]);

/** An element of a list opens where it closes. */
function marginOf(bytes: Uint8Array): Uint8Array {
  const lastLine = bytes.subarray(bytes.lastIndexOf(NEWLINE[0]) + 1);
  const end = lastLine.findIndex((byte) => !BLANKS.includes(byte));
  return lastLine.subarray(0, end);
}

/** Lays conversations out as they came: in a JSON list, or else one after the other. */
export async function* laidOut(done: AsyncIterable<Done>, keepsList: boolean): AsyncIterable<Uint8Array | string> {
  let inList = false;
  for await (const { piece, outcome } of done) {
    const [segment] = piece.segments;
    // One of many that failed is passed through.
    const bytes = outcome.result?.bytes ?? (piece.layout === "among" ? segment.bytes : undefined);
    if (!bytes) continue;
    const listed = keepsList && segment.listed === true;
    if (listed) yield inList ? ",\n" : "[\n";
    else if (inList) yield "\n]\n";
    yield Buffer.concat(listed ? [marginOf(bytes), bytes] : [bytes, NEWLINE]);
    inList = listed;
  }
  if (inList) yield "\n]\n";
}
