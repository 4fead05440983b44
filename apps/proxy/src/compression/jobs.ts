import type { ProxyOptions } from "../options.js";
import type { Route } from "../routes.js";
import type { Counts, Passthrough } from "../stats/counts.js";
import type { Outline } from "./outline.js";

/** Above what any large provider accepts. A larger body, encoded or decoded, goes upstream as it came. */
export const MAX_BODY_BYTES = 64 * 2 ** 20;

export type WorkerOptions = Pick<ProxyOptions, "session" | "storePath" | "redisUrl" | "dryRun" | "guard" | "guardLog">;

export interface RewriteJob {
  kind: "rewrite";
  body: Uint8Array;
  encoding?: string;
  route: Route;
  namespace: string;
  /** For a second try. */
  repair?: { maxTokens?: number; staleThinking?: boolean };
}

export interface RecallJob {
  kind: "recall";
  namespace: string;
  /** The arguments of the model's call. */
  input: unknown;
}

/** What compression did to one request. */
export interface Measure {
  format: string;
  changed: boolean;
  originalTokens: number;
  compressedTokens: number;
  compacted: boolean;
  rescued: number;
  unrescuable: number;
  storeError?: string;
  outline: Outline;
}

export interface Failure {
  passthrough: Passthrough;
  cause: string;
}

export interface Rewritten {
  /** Missing when the body stays as it came. */
  body?: Uint8Array<ArrayBuffer>;
  /** An `anthropic-beta` value that the body needs. */
  beta?: string;
  /** With neither a measure nor a failure, the body held no conversation. */
  measure?: Measure;
  failure?: Failure;
}

export interface Recalled {
  text?: string;
  isError?: boolean;
  failure?: Failure;
}

export type Job = RewriteJob | RecallJob | { kind: "close" };
export type Answer = Rewritten & Recalled;

export type WorkerMessage = { id: number; answer: Answer } | { ready: true } | { log: string } | { counts: Counts };
