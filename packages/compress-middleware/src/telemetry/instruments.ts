import { type Counter, type Gauge, type MeterProvider, metrics } from "@opentelemetry/api";
import { SCOPE } from "./names.js";

interface Instruments {
  tokensSaved: Counter;
  failures: Counter;
  budgetUsed: Counter;
  budgetUtilization: Gauge;
}

const byProvider = new WeakMap<MeterProvider, Instruments>();

/** Unlike a tracer, a meter taken before the SDK is registered stays mute, so the provider is looked up on each use. */
export function instruments(): Instruments {
  const provider = metrics.getMeterProvider();
  let known = byProvider.get(provider);
  if (!known) {
    const meter = provider.getMeter(SCOPE);
    known = {
      tokensSaved: meter.createCounter("dagc.tokens.saved", { unit: "{token}", description: "Tokens removed" }),
      failures: meter.createCounter("dagc.compression.failures", { description: "Originals passed on after an error" }),
      budgetUsed: meter.createCounter("dagc.budget.used", { unit: "{token}", description: "Tokens charged" }),
      budgetUtilization: meter.createGauge("dagc.budget.utilization", {
        unit: "1",
        description: "The share of the workflow's budget that is used",
      }),
    };
    byProvider.set(provider, known);
  }
  return known;
}
