import { type JsonSource, parseSource } from "@dagc/app-kit/json";
import { type CompressOptions, type CompressReport, compressAny, explain } from "@dagc/core";
import { faultIn, type Opened, openPiece } from "../intake/open-piece.js";
import { type Piece, placeOf } from "../intake/pieces.js";
import { type Display, explanationOf } from "./explanation.js";
import { writeOneLine, writePiece } from "./layout.js";

// All of these can be sent to or from a worker.

/** What is the same for every conversation. */
export interface Task {
  options: CompressOptions;
  /** Given when an explanation is wanted. */
  display?: Display;
}

export interface Job {
  piece: Piece;
  /** It joins other files' conversations, so it takes one line whatever its layout was. */
  oneLine: boolean;
}

export interface Figures
  extends Pick<CompressReport, "format" | "originalTokens" | "compressedTokens" | "decisions" | "decisionsKept"> {
  shortened: number;
}

export interface Outcome {
  /** Missing when the conversation failed. */
  result?: { bytes: Uint8Array; figures: Figures; explanation?: string };
  faults: string[];
}

/** Compresses one conversation. A failure is part of the outcome. */
export function runJob({ piece, oneLine }: Job, { options, display }: Task): Outcome {
  let opened: Opened<JsonSource> | undefined;
  try {
    opened = openPiece(piece, parseSource);
    const { payload, report } = compressAny(opened.payload, options);
    const { format, originalTokens, compressedTokens, decisions, decisionsKept, shortened, origins } = report;
    const result = {
      bytes: oneLine ? writeOneLine(opened, payload) : writePiece(piece, opened, payload, origins),
      figures: { format, originalTokens, compressedTokens, decisions, decisionsKept, shortened: shortened.length },
      explanation: display && explanationOf(placeOf(piece), explain(opened.payload, options), display),
    };
    return { result, faults: opened.broken.map(({ fault }) => fault) };
  } catch (error) {
    return { faults: [faultIn(piece, error, opened)] };
  }
}
