import { DagcError } from "@dagc/types";
import type { CallContext, CallSite } from "../host/module.js";
import { MAX_DATA } from "../limits.js";

export function siteOf({ name, line, column }: CallSite): CallSite {
  return { name, line, column };
}

/** Gives one run's `spend`. */
export function createMeter(): CallContext["spend"] {
  let spent = 0;
  return (characters) => {
    spent += characters;
    if (spent > MAX_DATA) {
      throw new DagcError("LIMIT_EXCEEDED", `The run has handled more than ${MAX_DATA} characters of data.`);
    }
  };
}

export class StepContext implements CallContext {
  readonly data: unknown;
  readonly spend: CallContext["spend"];
  readonly #site: CallSite;
  #controller: AbortController | undefined;

  constructor(site: CallSite, data: unknown, spend: CallContext["spend"]) {
    this.#site = site;
    this.data = data;
    this.spend = spend;
  }

  get call(): CallSite {
    return siteOf(this.#site);
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** One for each call, so that listeners do not pile up. It costs more than most calls, so it is made on first use. */
  get controller(): AbortController {
    this.#controller ??= new AbortController();
    return this.#controller;
  }
}
