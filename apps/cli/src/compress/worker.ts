import { parentPort, workerData } from "node:worker_threads";
import { type Job, runJob } from "./job.js";

// Imported late, so that it stays outside the bundle, beside the SDK that it loads.
await (await import("@dagc/app-kit/telemetry")).exportTelemetry("dagc");
// `null` says that no more work will come.
parentPort?.on("message", (job: Job | null) => {
  if (job) parentPort?.postMessage(runJob(job, workerData));
  else parentPort?.close();
});
