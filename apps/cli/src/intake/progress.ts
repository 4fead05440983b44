import { StatusLine } from "../status-line.js";
import { counted } from "../words.js";
import { type Piece, sizeOf } from "./pieces.js";

/** How many conversations and megabytes are done. */
export class Progress extends StatusLine {
  #conversations = 0;
  #bytes = 0;

  advance(piece: Piece): void {
    this.#bytes += sizeOf(piece);
    this.show(`${counted(++this.#conversations, "conversation")}, ${(this.#bytes / 1e6).toFixed(1)} MB`);
  }
}
