import { type CompressOptions, type CompressReport, type Embedder, SPANS } from "@dagc/types";
import { listOfMessages } from "./compress.js";
import { readPayload } from "./formats/read.js";
import { Ledger } from "./link/ledger.js";
import { EMBEDDER, settingsFrom } from "./options.js";
import { planHistory, sizesFor } from "./plan.js";
import { deliver } from "./report.js";
import { Relevance } from "./score/relevance.js";
import { score } from "./score/score.js";
import { tracedAsync } from "./telemetry.js";

/**
 * `compress`, with an embedder's opinion on which parts bear on the newest turn.
 * @example const { messages } = await compressAsync(history, { embedder, maxTokens: 8_000 });
 */
export function compressAsync<Message>(
  history: readonly Message[],
  options: CompressOptions & { embedder?: Embedder } = {},
): Promise<{ messages: Message[]; report: CompressReport }> {
  return tracedAsync(SPANS.compress, async (span) => {
    const settings = settingsFrom(options, { embedder: EMBEDDER });
    const reading = readPayload(listOfMessages(history), options);
    const ledger = new Ledger(settings, reading);
    const { embedder } = options;
    const worth = embedder && sizesFor(ledger, reading).isDue ? score(ledger) : undefined;
    if (embedder && worth) await new Relevance(embedder).raise(ledger, worth);
    const planned = planHistory(ledger, reading, { worth: worth && (() => worth) });
    const { payload, report } = deliver<Message[]>(ledger, reading, planned, span);
    return { messages: payload, report };
  });
}
