import { type CompressOptions, type CompressReport, DagcError, SPANS } from "@dagc/types";
import { readPayload } from "./formats/read.js";
import { Ledger } from "./link/ledger.js";
import { settingsFrom } from "./options.js";
import { planHistory } from "./plan.js";
import { deliver } from "./report.js";
import { traced } from "./telemetry.js";

/**
 * Compresses a request body or a list of messages in any known format, and gives it back in the same shape.
 * @example const { payload, report } = compressAny(requestBody, { maxTokens: 50_000 });
 */
export function compressAny<Payload>(
  payload: Payload,
  options: CompressOptions = {},
): { payload: Payload; report: CompressReport } {
  return traced(SPANS.compress, (span) => {
    const settings = settingsFrom(options);
    const reading = readPayload(payload, options);
    const ledger = new Ledger(settings, reading);
    return deliver(ledger, reading, planHistory(ledger, reading), span);
  });
}

/**
 * Compresses a list of messages in any known format, and keeps its type.
 * @example const { messages, report } = compress(history, { targetReduction: 0.7 });
 */
export function compress<Message>(
  history: readonly Message[],
  options?: CompressOptions,
): { messages: Message[]; report: CompressReport } {
  const { payload, report } = compressAny(listOfMessages(history), options);
  return { messages: payload, report };
}

/** A string is left for `readPayload` to refuse, since its error points to the right tool. */
export function listOfMessages<Message>(history: readonly Message[]): Message[] {
  if (Array.isArray(history) || typeof history === "string") return history as Message[];
  throw new DagcError("INVALID_INPUT", "compress takes a list of messages; pass a request body to compressAny");
}
