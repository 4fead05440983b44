import { parentPort, workerData } from "node:worker_threads";
import { type Job, outcomeOf } from "../intake/outcome.js";
import { compressing } from "./task.js";

const rewrite = compressing(workerData);

parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await outcomeOf(job, rewrite)));
