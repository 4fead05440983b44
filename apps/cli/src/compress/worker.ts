import { parentPort, workerData } from "node:worker_threads";
import { type Job, outcomeOf } from "../intake/outcome.js";
import { exportTelemetry } from "../telemetry.js";
import { compressing } from "./task.js";

const rewrite = compressing(workerData);

await exportTelemetry();
// `null` says that no more work will come.
parentPort?.on("message", async (job: Job | null) => {
  if (job) parentPort?.postMessage(await outcomeOf(job, rewrite));
  else parentPort?.close();
});
