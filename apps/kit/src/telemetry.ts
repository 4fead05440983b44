import { causeOf } from "./failure.js";

const ASKS_FOR_EXPORT = /^OTEL_(EXPORTER_OTLP_(TRACES_|METRICS_)?ENDPOINT|(TRACES|METRICS)_EXPORTER)$/;

/** Exports this thread's spans and metrics if the standard variables ask for it, and flushes them before it ends. */
export async function exportTelemetry(serviceName: string): Promise<void> {
  const { env } = process;
  if (!Object.keys(env).some((name) => ASKS_FOR_EXPORT.test(name) && env[name])) return;
  const { NodeSDK, resources } = await import("@opentelemetry/sdk-node");
  // The variables override this name. The process detector is left out: the command line may hold a Redis password.
  const resource = resources.defaultResource().merge(resources.resourceFromAttributes({ "service.name": serviceName }));
  const { envDetector, hostDetector, serviceInstanceIdDetector } = resources;
  const sdk = new NodeSDK({
    resource,
    resourceDetectors: [hostDetector, serviceInstanceIdDetector, envDetector],
    logRecordProcessors: [],
  });
  sdk.start();
  process.once("beforeExit", () =>
    sdk.shutdown().catch((error) => console.error(`dagc: telemetry was not sent: ${causeOf(error)}`)),
  );
}
