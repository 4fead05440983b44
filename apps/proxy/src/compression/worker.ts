import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { openStore } from "@dagc/app-kit/store";
import { countTokens } from "@dagc/core";
import { createSession, runRecallTool } from "@dagc/rescue";
import { openGuard } from "./guard.js";
import type { Answer, Job, WorkerMessage, WorkerOptions } from "./jobs.js";
import { failureOf, rewrite } from "./rewrite.js";

/** An original whose mark has not been sent for a week is removed. */
const IDLE_SECONDS = 7 * 24 * 3_600;

const port = parentPort as MessagePort;
const post = (message: WorkerMessage, transfer: ArrayBuffer[] = []): void => port.postMessage(message, transfer);

const options: WorkerOptions = workerData;
const { storePath: path, redisUrl, dryRun } = options;
// No mark of a dry run is ever sent, so its originals have no business on a disk.
const store = await openStore(dryRun ? {} : { path, redisUrl, idleSeconds: IDLE_SECONDS });
const session = createSession({ ...options.session, store });
const guard =
  options.guard || options.guardLog
    ? await openGuard(options.guardLog, { log: (log) => post({ log }), count: (counts) => post({ counts }) })
    : undefined;

async function answerTo(job: Job): Promise<Answer> {
  switch (job.kind) {
    case "rewrite":
      return rewrite({ session, guard, dryRun }, job);
    case "recall": {
      const { namespace, input } = job;
      return runRecallTool({ recall: (reference, part) => session.recall(reference, { ...part, namespace }) }, input);
    }
    case "close":
      await guard?.flush();
      await store.close();
      return {};
  }
}

port.on("message", async ({ id, job }: { id: number; job: Job }) => {
  const answer = await answerTo(job).catch((error): Answer => ({ failure: failureOf(error) }));
  post({ id, answer }, answer.body ? [answer.body.buffer] : []);
});
post({ ready: true });
// Builds the tokenizer's tables while the client is still starting.
countTokens("warm");
