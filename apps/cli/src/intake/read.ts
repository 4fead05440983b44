import { reportFailure } from "@dagc/app-kit/failure";
import { statInput } from "./bytes.js";
import { faultIn, type Opened, openPiece } from "./open-piece.js";
import { piecesOf, placeOf } from "./pieces.js";
import { Progress } from "./progress.js";

interface Conversation {
  payload: unknown;
  /** The file, and the line when the file holds many. */
  place: string;
}

/**
 * The conversations of these files (`-` is standard input), one at a time, as plain JSON values. A broken line is
 * reported and left out, and makes the exit non-zero. A file that cannot be read at all throws.
 */
export async function* readConversations(files: readonly string[]): AsyncIterable<Conversation> {
  files.forEach(statInput);
  const progress = new Progress();
  const report = (fault: string): void => {
    progress.clear();
    reportFailure(fault);
  };
  try {
    for (const file of files) {
      for await (const piece of piecesOf(file)) {
        let opened: Opened<unknown>;
        try {
          opened = openPiece(piece, (text) => ({ value: JSON.parse(text) }));
        } catch (error) {
          if (piece.layout === "whole") throw new Error(faultIn(piece, error), { cause: error });
          report(faultIn(piece, error));
          continue;
        }
        for (const { fault } of opened.broken) report(fault);
        yield { payload: opened.payload, place: placeOf(piece) };
        progress.advance(piece);
      }
    }
  } finally {
    progress.clear();
  }
}
