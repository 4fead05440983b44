import { DagcError } from "@dagc/types";
import { listSome } from "../excerpt.js";
import type { CallSite } from "../host/module.js";

export type RunErrorCode = "CALL_FAILED" | "TIMEOUT" | "ABORTED";

interface RunProgress {
  /** The call that failed. A time-out or an abort has none. */
  readonly call: CallSite | undefined;
  /** In the order of the program. */
  readonly finished: readonly CallSite[];
  /** Started and told to stop. They may have had their effect, or have it yet. */
  readonly interrupted: readonly CallSite[];
}

/** A run stopped early. `cause` is what the call threw, or the abort signal's reason. */
export class RunError extends DagcError implements RunProgress {
  override name = "RunError";
  declare readonly code: RunErrorCode;
  readonly call: CallSite | undefined;
  readonly finished: readonly CallSite[];
  readonly interrupted: readonly CallSite[];

  constructor(code: RunErrorCode, cause: unknown, { call, finished, interrupted }: RunProgress) {
    // Some clients throw plain objects.
    const reason = [cause, Object(cause).message].find((text) => typeof text === "string") ?? "no reason given";
    super(code, call ? `${call.line}:${call.column} ${code}: ${call.name}: ${reason}` : `${code}: ${reason}`, {
      cause,
    });
    this.call = call;
    this.finished = finished;
    this.interrupted = interrupted;
  }
}

/** How many places are listed for each function. */
const PLACES = 10;

/** Groups calls by function, so that the text stays short however many there were. */
export function describeCalls(calls: readonly CallSite[]): string {
  const places = new Map<string, string[]>();
  for (const { name, line, column } of calls) {
    const list = places.get(name) ?? [];
    list.push(`${line}:${column}`);
    places.set(name, list);
  }
  return [...places].map(([name, list]) => `${name} (${listSome(list, PLACES)})`).join(", ") || "none";
}
