import { jsonText } from "@dagc/core/json";
import { causeOf } from "../failure.js";
import { BrokenJsonError, parseJson } from "./exact-json.js";
import { type Piece, placeOf } from "./pieces.js";
import type { Segment } from "./segments.js";

/** A parsed piece. */
export interface Conversation {
  /** A list of messages or log records, or an object that holds one. */
  payload: unknown;
  /** The file, and the line when the file holds many. */
  place: string;
}

export interface Opened extends Conversation {
  /** The line of each message, when they stand one a line. */
  kept: Segment[];
  /** Lines that are no JSON. They are passed through. */
  broken: { segment: Segment; fault: string }[];
}

export interface Rewritten {
  payload: unknown;
  /** As in a report: where each item of the new list stood in the old one. */
  origins: readonly number[];
}

const NEWLINE = Buffer.from("\n");

const joinLines = (lines: readonly Uint8Array[]): Buffer =>
  Buffer.concat(lines.flatMap((line) => [NEWLINE, line]).slice(1));

/** The error's cause, after the most exact place that is known. */
export function faultIn(piece: Piece, error: unknown, lines: readonly Segment[] = []): string {
  const cause = causeOf(error);
  if (error instanceof BrokenJsonError) return `${piece.file}:${piece.segments[0].line + error.line}: ${cause}`;
  const [prefix, index] = /^messages\[(\d+)\]: /.exec(cause) ?? [];
  const line = lines[Number(index)]?.line;
  return prefix && line ? `${piece.file}:${line}: ${cause.slice(prefix.length)}` : `${placeOf(piece)}: ${cause}`;
}

export function openPiece(piece: Piece, exact: boolean): Opened {
  const opened: Opened = { payload: undefined, place: placeOf(piece), kept: [], broken: [] };
  if (piece.layout !== "lines") return { ...opened, payload: parseJson(piece.segments[0].bytes, exact) };
  const messages: unknown[] = [];
  for (const segment of piece.segments) {
    try {
      const message = parseJson(segment.bytes, exact);
      if (typeof message !== "object" || message === null) throw new Error("not a message");
      messages.push(message);
      opened.kept.push(segment);
    } catch (error) {
      opened.broken.push({ segment, fault: faultIn({ ...piece, layout: "among", segments: [segment] }, error) });
    }
  }
  return { ...opened, payload: messages };
}

/** JSON that is indented as `bytes` were, also when they stood inside a list. */
function indentedLike(bytes: Uint8Array, payload: unknown): string {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const indentAfter = (newline: number): string =>
    newline < 0 ? "" : (/^[ \t]*/.exec(text.toString("latin1", newline + 1, newline + 80))?.[0] ?? "");
  const margin = indentAfter(text.lastIndexOf(NEWLINE));
  const written = jsonText(payload, indentAfter(text.indexOf(NEWLINE)).slice(margin.length));
  return margin ? margin + written.replaceAll("\n", `\n${margin}`) : written;
}

/** The new payload in the piece's layout, without a last line break. `oneLine` asks for one line whatever it was. */
export function writePiece(piece: Piece, opened: Opened, { payload, origins }: Rewritten, oneLine: boolean): Buffer {
  const broken = opened.broken.map(({ segment }) => segment);
  if (oneLine) return joinLines([Buffer.from(jsonText(payload)), ...broken.map(({ bytes }) => bytes)]);
  if (piece.layout !== "lines") return Buffer.from(indentedLike(piece.segments[0].bytes, payload));
  const written = (payload as unknown[]).map((message, at) => ({
    line: opened.kept[origins[at]].line,
    bytes: Buffer.from(jsonText(message)),
  }));
  return joinLines([...written, ...broken].sort((a, b) => a.line - b.line).map(({ bytes }) => bytes));
}
