import { exportTelemetry } from "@dagc/app-kit/telemetry";
import { DagcError } from "@dagc/types";
import { compressionOptions, type ServerFlags } from "./flags.js";
import { startProxy } from "./server.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** After the first, the signals have their usual effect again, so a second one ends the process at once. */
function firstSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}

/** Runs the proxy until the process is told to stop. */
export async function serve(flags: ServerFlags): Promise<void> {
  const { upstream, port, host, allowHost: allowedHosts, store: storePath, redis: redisUrl } = flags;
  if (!upstream) {
    throw new DagcError("INVALID_OPTION", "give --upstream URL or UPSTREAM_BASE_URL, such as https://api.openai.com");
  }
  await exportTelemetry("dagc-proxy");
  const proxy = await startProxy({
    ...compressionOptions(flags),
    upstream,
    port,
    host,
    allowedHosts,
    storePath,
    redisUrl,
  });
  const stopped = firstSignal();
  const mode = flags.dryRun ? "only measuring" : "compressing";
  console.log(
    `dagc: listening on ${proxy.url}, ${mode} for ${new URL(upstream).origin}; statistics at ${proxy.url}/dagc`,
  );
  await stopped;
  console.log("dagc: finishing the requests under way");
  await proxy.close();
}
