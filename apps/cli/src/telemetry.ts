import { causeOf } from "./failure.js";

/** Exports this thread's spans if the `OTEL_*` variables ask for it, and flushes them before the thread ends. */
export async function exportTelemetry(): Promise<void> {
  const stop = await (await import("@dagc/proxy/telemetry")).startTelemetry("dagc");
  process.once("beforeExit", () =>
    stop().catch((error) => console.error(`dagc: telemetry was not sent: ${causeOf(error)}`)),
  );
}
