import { reportFailure } from "../failure.js";
import { type Conversation, faultIn, type Opened, openPiece } from "./conversation.js";
import { destinationsOf } from "./destinations.js";
import { piecesOf, sizeOf } from "./pieces.js";
import { Progress } from "./progress.js";

/**
 * The conversations of these files (`-` is standard input), one at a time, as plain JSON values. A broken line is
 * reported and left out, and makes the exit non-zero. A file that cannot be read at all throws.
 */
export async function* readConversations(files: readonly string[]): AsyncIterable<Conversation> {
  destinationsOf(files, undefined);
  const progress = new Progress();
  const report = (fault: string): void => {
    progress.clear();
    reportFailure(fault);
  };
  try {
    for (const file of files) {
      for await (const piece of piecesOf(file)) {
        let opened: Opened;
        try {
          opened = openPiece(piece, false);
        } catch (error) {
          if (piece.layout === "whole") throw new Error(faultIn(piece, error), { cause: error });
          report(faultIn(piece, error));
          continue;
        }
        for (const { fault } of opened.broken) report(fault);
        yield { payload: opened.payload, place: opened.place };
        progress.advance(sizeOf(piece));
      }
    }
  } finally {
    progress.clear();
  }
}
