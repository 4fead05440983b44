import { causeOf, reportFailure } from "../failure.js";
import { destinationsOf } from "./destinations.js";
import { type Job, type Outcome, outcomeOf, type Rewrite } from "./outcome.js";
import { writeOutput } from "./output.js";
import { type Piece, piecesOf, sizeOf } from "./pieces.js";
import { Progress } from "./progress.js";

/** Does the work on each conversation. */
export interface Runner<Note> {
  run(job: Job): Promise<Outcome<Note>>;
  /** How many bytes of input may be under way before the oldest outcome is awaited. */
  readonly aheadBytes: number;
}

export interface RewriteOptions<Note> {
  /** A file or a folder. By default, standard output. */
  output?: string;
  /** Called for each conversation that was rewritten, in order. Gives any text to show on standard error. */
  onNote?(note: Note): string | undefined;
}

type Done<Note> = { piece: Piece; outcome: Outcome<Note> };

/** A piece costs some memory however few bytes it has. */
const PIECE_OVERHEAD_BYTES = 4_000;

async function* inOrder<Note>(files: readonly string[], runner: Runner<Note>): AsyncIterable<Done<Note>> {
  const underWay: { piece: Piece; outcome: Promise<Outcome<Note>> }[] = [];
  let bytes = 0;
  async function* finishDownTo(most: number): AsyncIterable<Done<Note>> {
    while (bytes > most) {
      const [{ piece, outcome }] = underWay.splice(0, 1);
      bytes -= sizeOf(piece) + PIECE_OVERHEAD_BYTES;
      yield { piece, outcome: await outcome };
    }
  }
  for (const file of files) {
    try {
      for await (const piece of piecesOf(file)) {
        underWay.push({ piece, outcome: runner.run({ piece, oneLine: files.length > 1 }) });
        bytes += sizeOf(piece) + PIECE_OVERHEAD_BYTES;
        yield* finishDownTo(runner.aheadBytes);
      }
    } catch (error) {
      // A file that is read alone may be its own output, which half of it must not replace.
      if (files.length === 1) throw error;
      reportFailure(causeOf(error));
    }
  }
  yield* finishDownTo(0);
}

/** Lays conversations out as they came: in a JSON list, or else one after the other. */
async function* laidOut<Note>(done: AsyncIterable<Done<Note>>, keepsList: boolean): AsyncIterable<Uint8Array | string> {
  let inList = false;
  for await (const { piece, outcome } of done) {
    const [segment] = piece.segments;
    const bytes = outcome.bytes ?? (piece.layout === "among" ? segment.bytes : undefined);
    if (!bytes) continue;
    const listed = keepsList && segment.listed === true;
    if (listed) yield inList ? ",\n" : "[\n";
    else if (inList) yield "\n]\n";
    yield listed ? bytes : Buffer.concat([bytes, Buffer.from("\n")]);
    inList = listed;
  }
  if (inList) yield "\n]\n";
}

/** Tells whether any output was completed. */
export async function rewriteWith<Note>(
  files: readonly string[],
  runner: Runner<Note>,
  { output, onNote }: RewriteOptions<Note>,
): Promise<boolean> {
  const progress = new Progress();
  async function* reported(all: AsyncIterable<Done<Note>>): AsyncIterable<Done<Note>> {
    for await (const done of all) {
      const { bytes, note, faults } = done.outcome;
      const shown = bytes && onNote?.(note as Note);
      if (shown || faults.length > 0) progress.clear();
      if (shown) console.error(shown);
      for (const fault of faults) reportFailure(fault);
      progress.advance(sizeOf(done.piece));
      yield done;
    }
  }
  let written = false;
  for (const { files: inputs, output: path } of destinationsOf(files, output)) {
    try {
      await writeOutput(laidOut(reported(inOrder(inputs, runner)), inputs.length === 1), path).finally(() =>
        progress.clear(),
      );
      written = true;
    } catch (error) {
      reportFailure(causeOf(error));
    }
  }
  return written;
}

/**
 * Writes these files again with each conversation rewritten, one at a time. What fails is reported and makes the exit
 * non-zero: one of many is passed through as it was, and a file's only conversation is not written.
 */
export const rewriteConversations = <Note>(
  files: readonly string[],
  rewrite: Rewrite<Note>,
  options: RewriteOptions<Note> = {},
): Promise<boolean> => rewriteWith(files, { run: (job) => outcomeOf(job, rewrite), aheadBytes: 0 }, options);
