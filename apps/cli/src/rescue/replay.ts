import { readPayload } from "@dagc/core";
import { envelopeOf } from "@dagc/core/engine";
import { type Bill, type Cut, createSession, pricesFor, type SessionOptions, type SessionReport } from "@dagc/rescue";

/** What a session did for one request. */
export interface Request
  extends Pick<
    SessionReport,
    "originalTokens" | "compressedTokens" | "compacted" | "rescued" | "unrescuable" | "evicted"
  > {
  /** Counted from 1. */
  request: number;
  /** Those that the request before it did not have. */
  cuts: Cut[];
  cost: Bill;
  totalCost: Bill;
}

/** Sends a new session the history before each of the model's turns, and at the end if the model is yet to answer. */
export async function* replay(payload: unknown, options: SessionOptions): AsyncIterable<Request> {
  const { messages, format, caching } = readPayload(payload, { format: options.format });
  const envelope = envelopeOf(payload);
  if (!envelope || messages.length === 0) return;
  const ends = new Set(messages.slice(1).flatMap(({ role, origin }) => (role === "assistant" ? origin : [])));
  if (messages.at(-1)?.role !== "assistant") ends.add(envelope.items.length);

  // A start alone may not show the format, nor the cache mark that sits on the newest message.
  const session = createSession({ ...options, format, prices: options.prices ?? pricesFor(caching) });
  let earlier = new Set<string>();
  for (const [at, end] of [...ends].entries()) {
    const { report } = await session.compressAny(envelope.wrap(envelope.items.slice(0, end)));
    const { originalTokens, compressedTokens, compacted, rescued, unrescuable, evicted, cost, totalCost } = report;
    const keyOf = ({ messageIndex, how }: Cut): string => `${messageIndex} ${how}`;
    const cuts = report.cuts.filter((cut) => !earlier.has(keyOf(cut)));
    earlier = new Set(report.cuts.map(keyOf));
    yield {
      request: at + 1,
      originalTokens,
      compressedTokens,
      compacted,
      cuts,
      rescued,
      unrescuable,
      evicted,
      cost,
      totalCost,
    };
  }
}
