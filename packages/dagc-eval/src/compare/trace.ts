import { DagcError } from "@dagc/types";

/** A recorded run under a name. `messages` is a list of messages or a request, in any format. */
export interface Trace {
  id: string;
  messages: unknown;
}

/** Called before each piece of work. */
export type Progress = (now: { trace: string; done: number; total: number; method: string }) => void;

export function checkTraces(traces: readonly Trace[]): void {
  if (Array.isArray(traces) && traces.length > 0 && traces.every((trace) => trace?.messages !== undefined)) return;
  throw new DagcError("INVALID_INPUT", "traces must be a list of at least one { id, messages }");
}
