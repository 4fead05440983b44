import { type CompressOptions, compressAny, explain } from "@dagc/core";
import type { Rewrite } from "../intake/outcome.js";
import { explanationOf } from "./explanation.js";

/** What to do with each conversation. It can be sent to a worker. */
export interface Task {
  options: CompressOptions;
  explain: boolean;
  colour: boolean;
  columns: number;
}

export interface Note {
  format: string;
  originalTokens: number;
  compressedTokens: number;
  decisions: number;
  decisionsKept: number;
  shortened: number;
  explanation?: string;
}

export const compressing =
  (task: Task): Rewrite<Note> =>
  ({ payload, place }) => {
    const compressed = compressAny(payload, task.options);
    const { format, originalTokens, compressedTokens, decisions, decisionsKept, shortened, origins } =
      compressed.report;
    const explanation = task.explain ? explanationOf(place, explain(payload, task.options), task) : undefined;
    return {
      payload: compressed.payload,
      origins,
      note: {
        format,
        originalTokens,
        compressedTokens,
        decisions,
        decisionsKept,
        shortened: shortened.length,
        explanation,
      },
    };
  };
