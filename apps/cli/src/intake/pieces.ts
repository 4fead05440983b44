import { failureIn } from "@dagc/app-kit/failure";
import { isConversation } from "@dagc/core/json";
import { bytesOf, nameOf } from "./bytes.js";
import { tryJson } from "./json.js";
import { peek } from "./peek.js";
import { MOST_CONVERSATION_BYTES, type Segment, tooLarge } from "./segment.js";
import { segmentsOf, TELLING_LINES } from "./segments.js";

/** One conversation of a file, not yet parsed. It can be sent to a worker. */
export interface Piece {
  file: string;
  /** How it stands in its file: as the whole of it, as a message a line, or as one of many. */
  layout: "whole" | "lines" | "among";
  segments: Segment[];
}

export const sizeOf = ({ segments }: Piece): number => segments.reduce((sum, { bytes }) => sum + bytes.length, 0);

export const placeOf = ({ file, layout, segments }: Piece): string =>
  layout === "among" ? `${file}:${segments[0].line}` : file;

/** A file's conversations, one at a time. */
export async function* piecesOf(path: string): AsyncIterable<Piece> {
  const file = nameOf(path);
  try {
    const [head, all] = await peek(segmentsOf(bytesOf(path)), ({ length }) => length >= TELLING_LINES);
    if (head.length === 0) throw new Error("it is empty");
    if (head.length === 1 && !head[0].listed) return yield { file, layout: "whole", segments: head };
    const telling = head.map(({ bytes }) => tryJson(bytes)).find((value) => value !== undefined);
    if (head[0].listed || telling === undefined || isConversation(telling)) {
      for await (const segment of all) yield { file, layout: "among", segments: [segment] };
      return;
    }
    const segments: Segment[] = [];
    let size = 0;
    for await (const segment of all) {
      segments.push(segment);
      size += segment.bytes.length;
      if (size > MOST_CONVERSATION_BYTES) throw tooLarge();
    }
    yield { file, layout: "lines", segments };
  } catch (error) {
    throw failureIn(file, error);
  }
}
