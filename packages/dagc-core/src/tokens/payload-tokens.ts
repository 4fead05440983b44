import type { ReadOptions } from "@dagc/types";
import { readPayload } from "../formats/read.js";
import { counterFor } from "./counter.js";
import { viewTokens } from "./view-tokens.js";

/** All that the model reads in a request or a list of messages, as `maxTokens` counts it. */
export const countPayloadTokens = (payload: unknown, options: ReadOptions = {}): number =>
  viewTokens(readPayload(payload, options), counterFor(options.tokenizer));
