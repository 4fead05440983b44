import { EMBEDDER, type Settings } from "@dagc/core/engine";
import type { CompressOptions, Embedder } from "@dagc/types";
import { EXPECT, type Rule } from "@dagc/types";
import type { Store } from "../stores/store.js";
import type { Prices } from "./prices.js";

export interface SessionOptions extends CompressOptions {
  /** Where originals are kept. Default: a bounded store in memory. */
  store?: Store;
  /** The provider's caching. By default it is read from the payload. */
  prices?: Prices;
  /** Only re-encode, and never cut. */
  lossless?: boolean;
  /** Where the agent has the recall tool, a longer result is shortened to this at first sight. */
  maxResultTokens?: number;
  /** Default: true. */
  enableRescue?: boolean;
  /** The recall tool's name, if the agent has it and the payload does not list its tools. */
  recallTool?: string;
  embedder?: Embedder;
}

/** What may differ from one request to the next. */
export interface Overrides extends Pick<SessionOptions, "maxTokens" | "format"> {
  /** Keeps this request's originals apart from other callers'. `recall` then needs the same one. */
  namespace?: string;
}

const [isPrice] = EXPECT.amount;

export const SESSION_RULES: Record<Exclude<keyof SessionOptions, keyof CompressOptions>, Rule> = {
  store: EXPECT.having("touch", "a store"),
  prices: [
    (value) => isPrice(Object(value).cacheRead) && isPrice(Object(value).cacheWrite),
    "{ cacheRead, cacheWrite }, as shares of the plain input price",
  ],
  lossless: EXPECT.boolean,
  maxResultTokens: [(value) => EXPECT.count[0](value) && Number(value) >= 100, "a whole number, 100 or more"],
  enableRescue: EXPECT.boolean,
  recallTool: [(value) => typeof value === "string" && /^[\w.-]+$/.test(value), "a tool's name"],
  embedder: EMBEDDER,
};

/** All that the bytes sent depend on, besides the messages. */
export interface Terms {
  settings: Settings;
  options: SessionOptions;
  /** `maxTokens`, less what stands outside the list of messages. */
  room: number;
  prices: Prices;
  recallTool?: string;
  historyOnServer: boolean;
  reasoningBoundToPrefix: boolean;
}
