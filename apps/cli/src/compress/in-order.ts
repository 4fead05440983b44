import { causeOf, reportFailure } from "@dagc/app-kit/failure";
import { type Piece, piecesOf, sizeOf } from "../intake/pieces.js";
import type { Outcome } from "./job.js";
import type { Pool } from "./pool.js";

export interface Done {
  piece: Piece;
  outcome: Outcome;
}

/** A piece costs some memory however few bytes it has. */
const PIECE_OVERHEAD_BYTES = 4_000;

/** Each conversation of these files with its outcome, reading only as far ahead as keeps the pool busy. */
export async function* inOrder(files: readonly string[], pool: Pool): AsyncIterable<Done> {
  const underWay: { piece: Piece; outcome: Outcome | Promise<Outcome> }[] = [];
  let bytes = 0;
  async function* finishDownTo(most: number): AsyncIterable<Done> {
    while (bytes > most) {
      const [{ piece, outcome }] = underWay.splice(0, 1);
      bytes -= sizeOf(piece) + PIECE_OVERHEAD_BYTES;
      yield { piece, outcome: await outcome };
    }
  }
  for (const file of files) {
    try {
      for await (const piece of piecesOf(file)) {
        underWay.push({ piece, outcome: pool.run({ piece, oneLine: files.length > 1 }) });
        bytes += sizeOf(piece) + PIECE_OVERHEAD_BYTES;
        yield* finishDownTo(pool.aheadBytes);
      }
    } catch (error) {
      // A file that is read alone may be its own output, which half of it must not replace.
      if (files.length === 1) throw error;
      reportFailure(causeOf(error));
    }
  }
  yield* finishDownTo(0);
}
