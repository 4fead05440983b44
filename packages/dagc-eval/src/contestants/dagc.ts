import { compressAny } from "@dagc/core";
import type { CompressOptions } from "@dagc/types";
import type { Compressor, Contestant } from "./contestant.js";

/** `compress` as a caller would set it. It follows `options`, and not the budget. */
export const dagcWith =
  (options: CompressOptions): Compressor =>
  (history, { format }) =>
    compressAny(history, { ...options, format }).payload;

export const dagcContestant = (options: CompressOptions): Contestant => ({
  name: "dagc",
  source: "@dagc/core",
  compress: dagcWith(options),
});

/** `compress` held to the budget. It throws where the task and the newest call alone are larger. */
export const dagcWithin: Compressor = (history, { maxTokens, format }) =>
  compressAny(history, { maxTokens, format }).payload;
