import type { CallSite, HostFunction } from "../host/module.js";

/** One node of a compiled graph: a call if it has `fn`, a string if it has `text`, and otherwise an array. */
export interface Step extends CallSite {
  readonly fn: HostFunction | undefined;
  readonly text: string | undefined;
  /** The indexes of the steps that give its arguments or items. All are lower than its own. */
  readonly inputs: readonly number[];
}
