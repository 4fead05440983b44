const ASKS_FOR_EXPORT = /^OTEL_(EXPORTER_OTLP_(TRACES_|METRICS_)?ENDPOINT|(TRACES|METRICS)_EXPORTER)$/;

/** Starts OpenTelemetry if the standard variables name an exporter. Returns the way to flush and stop it. */
export async function startTelemetry(serviceName: string): Promise<() => Promise<void>> {
  const { env } = process;
  if (!Object.keys(env).some((name) => ASKS_FOR_EXPORT.test(name) && env[name])) return async () => {};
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
  return () => sdk.shutdown();
}
