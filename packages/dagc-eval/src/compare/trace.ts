import { DagcError } from "@dagc/types";

/** A recorded run under a name. `messages` is a list of messages or a request, in any format. */
export interface Trace {
  id: string;
  messages: unknown;
}

/** Called before each piece of work. */
export type Progress = (now: { trace: string; done: number; total: number; method: string }) => void;

/** Does `work` on one trace after another. It announces each method as it comes to it. */
export async function eachTrace(
  traces: readonly Trace[],
  onProgress: Progress | undefined,
  work: (trace: Trace, announce: (method: string) => void) => Promise<void>,
): Promise<void> {
  const isTrace = (trace?: Trace): boolean => typeof trace?.id === "string" && trace.messages !== undefined;
  if (!Array.isArray(traces) || traces.length === 0 || !traces.every(isTrace)) {
    throw new DagcError(
      "INVALID_INPUT",
      "traces must be a list of at least one { id, messages }, with a string for each id",
    );
  }
  for (const [done, trace] of traces.entries()) {
    const announce = (method: string): void => onProgress?.({ trace: trace.id, done, total: traces.length, method });
    await work(trace, announce).catch((error: unknown) => {
      if (!(error instanceof DagcError) || error.code === "INVALID_OPTION") throw error;
      throw new DagcError(error.code, `trace ${trace.id}: ${error.message}`, { cause: error });
    });
  }
}
