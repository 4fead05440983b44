import { checkOptions, EXPECT, refuseOptionsBeside } from "@dagc/types";
import { CompressionGuard, type GuardOptions } from "../guard.js";
import { reportError } from "../report-error.js";

export interface WrapperOptions extends GuardOptions {
  /** A guard to share between wrappers. Give the guard's options to that guard. */
  guard?: CompressionGuard;
  /** The conversation's id, or a function that gives it for the current call. By default it is recognised. */
  conversationId?: string | (() => string | undefined);
}

export interface Guarded {
  readonly guard: CompressionGuard;
}

/** What every wrapper does with a request: hands it to the guard, and neither waits nor fails. */
export function watcherOf({ guard: shared, conversationId, ...options }: WrapperOptions): Guarded & {
  watch(request: unknown, knownId?: string): void;
} {
  checkOptions({ guard: shared }, { guard: EXPECT.having("observe", "a CompressionGuard") });
  if (shared) refuseOptionsBeside("guard", options);
  const guard = shared ?? new CompressionGuard(options);
  return {
    guard,
    watch(request, knownId) {
      try {
        const id = typeof conversationId === "function" ? conversationId() : conversationId;
        void guard.observe(id ?? knownId ?? undefined, request);
      } catch (error) {
        reportError(error, options.onError);
      }
    },
  };
}
