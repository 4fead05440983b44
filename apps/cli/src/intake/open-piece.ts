import { causeOf } from "@dagc/app-kit/failure";
import { parseJson } from "./json.js";
import { LineError } from "./line-error.js";
import { type Piece, placeOf } from "./pieces.js";
import type { Segment } from "./segment.js";

/** A parsed piece. */
export interface Opened<Parsed> {
  /** A list of messages or log records, or an object that holds one. */
  payload: unknown;
  /** One for each message when they stand one a line, and otherwise one for the payload. */
  parts: { line: number; parsed: Parsed }[];
  /** Lines that are no JSON. */
  broken: { segment: Segment; fault: string }[];
}

/** The error's cause, after the most exact place that is known. */
export function faultIn(piece: Piece, error: unknown, opened?: Opened<unknown>): string {
  const cause = causeOf(error);
  if (error instanceof LineError) return `${piece.file}:${piece.segments[0].line + error.line}: ${cause}`;
  const [prefix, index] = /^messages\[(\d+)\]: /.exec(cause) ?? [];
  const line = piece.layout === "lines" && opened?.parts[Number(index)]?.line;
  return prefix && line ? `${piece.file}:${line}: ${cause.slice(prefix.length)}` : `${placeOf(piece)}: ${cause}`;
}

export function openPiece<Parsed extends { value: unknown }>(
  piece: Piece,
  parse: (text: string) => Parsed,
): Opened<Parsed> {
  const partOf = ({ bytes, line }: Segment) => ({ line, parsed: parseJson(bytes, parse) });
  if (piece.layout !== "lines") {
    const part = partOf(piece.segments[0]);
    return { payload: part.parsed.value, parts: [part], broken: [] };
  }
  const parts: Opened<Parsed>["parts"] = [];
  const broken: Opened<Parsed>["broken"] = [];
  for (const segment of piece.segments) {
    try {
      const part = partOf(segment);
      if (typeof part.parsed.value !== "object" || part.parsed.value === null) throw new Error("not a message");
      parts.push(part);
    } catch (error) {
      broken.push({ segment, fault: faultIn({ ...piece, layout: "among", segments: [segment] }, error) });
    }
  }
  return { payload: parts.map(({ parsed }) => parsed.value), parts, broken };
}
