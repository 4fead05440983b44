import type { IncomingMessage } from "node:http";
import { ATTRIBUTES, SPANS } from "@dagc/types";
import { type Counter, metrics, propagation, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { type Outcome, resultOf, tokensOf } from "./outcome.js";
import type { Counts } from "./stats/counts.js";

const SCOPE = "@dagc/proxy";
const SECONDS_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Spans and metrics, which carry counts and never text. They cost nothing until an SDK is registered. */
export class Instruments {
  readonly #tracer = trace.getTracer(SCOPE);
  readonly #meter = metrics.getMeter(SCOPE);
  readonly #counters = new Map<string, Counter>();
  readonly #duration = this.#meter.createHistogram("dagc.proxy.compression.duration", {
    unit: "s",
    advice: { explicitBucketBoundaries: SECONDS_BUCKETS },
  });

  /** The count `cacheMiss.expired` is the metric `dagc.proxy.cache_miss` with `dagc.kind` set to `expired`. */
  count(counts: Counts): void {
    for (const [name, amount] of Object.entries(counts)) {
      if (!amount) continue;
      const [metric, kind] = snakeCase(name).split(".");
      const counter = this.#counters.get(metric) ?? this.#meter.createCounter(`dagc.proxy.${metric}`);
      this.#counters.set(metric, counter);
      counter.add(amount, kind ? { "dagc.kind": kind } : {});
    }
  }

  /** Records a finished request in its caller's trace. */
  record({ method, headers }: IncomingMessage, outcome: Outcome): void {
    const { time, measure, compressionMs, status, usage } = outcome;
    const tokens = tokensOf(outcome);
    const sizes = { [ATTRIBUTES.tokensBefore]: tokens?.before, [ATTRIBUTES.tokensAfter]: tokens?.after };
    const caller = propagation.extract(ROOT_CONTEXT, headers);
    const attributes = {
      ...sizes,
      [ATTRIBUTES.model]: measure?.outline.model,
      "http.request.method": method,
      "http.response.status_code": status,
      "gen_ai.usage.input_tokens": usage?.input,
      "gen_ai.usage.output_tokens": usage?.output,
      "gen_ai.usage.cache_read.input_tokens": usage?.cacheRead,
      "gen_ai.usage.cache_creation.input_tokens": usage?.cacheWrite,
      "dagc.result": resultOf(outcome),
      "dagc.passthrough": outcome.passthrough,
      "dagc.retry": outcome.retry,
    };
    const span = this.#tracer.startSpan("dagc.proxy", { kind: SpanKind.SERVER, startTime: time, attributes }, caller);
    if (status !== undefined && status >= 500) span.setStatus({ code: SpanStatusCode.ERROR });

    // Compression ran in another thread, which has no SDK of its own.
    if (measure && compressionMs !== undefined) {
      this.#duration.record(compressionMs / 1_000);
      const attributes = {
        ...sizes,
        [ATTRIBUTES.format]: measure.format,
        [ATTRIBUTES.rescued]: measure.rescued,
        "dagc.compacted": measure.compacted,
      };
      this.#tracer
        .startSpan(SPANS.compress, { startTime: time, attributes }, trace.setSpan(caller, span))
        .end(time + compressionMs);
    }
    span.end(Date.now());
  }
}
