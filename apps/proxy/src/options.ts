import type { SessionOptions } from "@dagc/rescue";
import { EXPECT, type Rule } from "@dagc/types";
import type { UpstreamOption } from "./http/upstream.js";

export type Log = (line: string) => void;

/** The session runs in another thread, so it takes the options that are plain data. */
export type SessionSettings = Omit<SessionOptions, "store" | "embedder" | "tokenizer" | "format">;

export interface ProxyOptions {
  upstream: UpstreamOption;
  /** Default: a free one. */
  port?: number;
  /** Default: 127.0.0.1. */
  host?: string;
  /** Names that the `Host` header may have, besides localhost and IP addresses. */
  allowedHosts?: readonly string[];
  session?: SessionSettings;
  /** Keeps originals in this folder. By default they are in memory. */
  storePath?: string;
  /** Keeps originals and statistics in Redis, for all replicas. */
  redisUrl?: string;
  /** Keeps all originals under this name, for a proxy with one user. By default each credential has its own. */
  namespace?: string;
  /** Measures, and sends every request as it came. */
  dryRun?: boolean;
  /** Audits the client's own compactions. */
  guard?: boolean;
  /** Appends each audit to this file, and turns the guard on. */
  guardLog?: string;
  /** Dollars for a million input tokens. Default: the model's list price. */
  price?: number;
  /** Default: standard error. Lines hold neither credentials nor message text. */
  log?: Log;
}

export const PROXY_RULES: Record<keyof ProxyOptions, Rule> = {
  upstream: EXPECT.anything,
  port: EXPECT.whole,
  host: EXPECT.string,
  allowedHosts: EXPECT.list,
  session: [(value) => typeof value === "object", "a session's options"],
  storePath: EXPECT.string,
  redisUrl: EXPECT.string,
  namespace: EXPECT.name,
  dryRun: EXPECT.boolean,
  guard: EXPECT.boolean,
  guardLog: EXPECT.string,
  price: EXPECT.amount,
  log: EXPECT.function,
};
