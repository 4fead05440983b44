import { type Conversation, faultIn, type Opened, openPiece, type Rewritten, writePiece } from "./conversation.js";
import type { Piece } from "./pieces.js";

/** Gives a conversation's new payload, and a note for the command's summary. */
export type Rewrite<Note> = (
  conversation: Conversation,
) => (Rewritten & { note: Note }) | Promise<Rewritten & { note: Note }>;

export interface Job {
  piece: Piece;
  oneLine: boolean;
}

/** What became of a piece. It can be sent from a worker. */
export interface Outcome<Note> {
  /** Left out, with the note, when the conversation failed. */
  bytes?: Uint8Array;
  note?: Note;
  faults: string[];
}

export async function outcomeOf<Note>({ piece, oneLine }: Job, rewrite: Rewrite<Note>): Promise<Outcome<Note>> {
  let opened: Opened | undefined;
  try {
    opened = openPiece(piece, true);
    const rewritten = await rewrite(opened);
    const faults = opened.broken.map(({ fault }) => fault);
    return { bytes: writePiece(piece, opened, rewritten, oneLine), note: rewritten.note, faults };
  } catch (error) {
    return { faults: [faultIn(piece, error, opened?.kept)] };
  }
}
