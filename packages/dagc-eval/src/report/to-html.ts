import type { Evaluation } from "../evaluate/evaluation.js";

/**
 * The result of `evaluate` as one page that needs no network and runs no script. With `detailed` it has the charts
 * and the traces. The chart library loads only here.
 */
export const toHtml = async (evaluation: Evaluation): Promise<string> =>
  (await import("./html/page.js")).page(evaluation);
