// Runs the other examples and sends their spans and metrics over OTLP: to OTEL_EXPORTER_OTLP_ENDPOINT if that is set,
// and otherwise to otel-tui, which it starts in this terminal.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { metrics, trace } from "@opentelemetry/api";
import { OTLPMetricExporter } from "@opentelemetry/exporter-metrics-otlp-http";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { resourceFromAttributes } from "@opentelemetry/resources";
import { MeterProvider, PeriodicExportingMetricReader } from "@opentelemetry/sdk-metrics";
import { BatchSpanProcessor, NodeTracerProvider } from "@opentelemetry/sdk-trace-node";

async function freePort(): Promise<string> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return String(port);
}

if (!process.env.OTEL_EXPORTER_OTLP_ENDPOINT) {
  const [http, grpc] = await Promise.all([freePort(), freePort()]);
  const flags = ["--host", "127.0.0.1", "--http", http, "--grpc", grpc, "--disable-internal-metrics"];
  await once(spawn("otel-tui", flags, { stdio: "inherit" }), "spawn").catch(() => {
    console.error("Install otel-tui (see docs/telemetry.md), or set OTEL_EXPORTER_OTLP_ENDPOINT to your own backend.");
    process.exit(1);
  });
  // The exporters retry until the viewer listens. It owns the terminal, so the examples must not print.
  process.env.OTEL_EXPORTER_OTLP_ENDPOINT = `http://127.0.0.1:${http}`;
  console.log = console.table = () => {};
}

const resource = resourceFromAttributes({ "service.name": "agents" });
const tracing = new NodeTracerProvider({ resource, spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())] });
const metering = new MeterProvider({
  resource,
  readers: [new PeriodicExportingMetricReader({ exporter: new OTLPMetricExporter() })],
});
tracing.register();
metrics.setGlobalMeterProvider(metering);

for (const name of ["pipeline", "supervisor", "debate"]) {
  await trace.getTracer("examples").startActiveSpan(name, (span) => import(`./${name}.js`).finally(() => span.end()));
}
await Promise.all([tracing.shutdown(), metering.shutdown()]);
