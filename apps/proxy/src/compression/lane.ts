import { Worker } from "node:worker_threads";
import type { Log } from "../options.js";
import type { Counts, Passthrough } from "../stats/counts.js";
import type { Answer, Job, WorkerMessage, WorkerOptions } from "./jobs.js";

/** A request that has waited this long goes upstream as it came. */
const DEADLINE_MS = 30_000;
/** The thread is given longer, since what it finishes late makes the conversation's next request quick. */
const STUCK_MS = 4 * DEADLINE_MS;
/** Bounds the memory of the bodies that wait. */
const MAX_WAITING_BYTES = 256 * 2 ** 20;

export interface Listeners {
  log: Log;
  count(counts: Counts): void;
}

const failed = (passthrough: Passthrough, cause: string): Answer => ({ failure: { passthrough, cause } });

/** One compression thread. It starts when it is needed, and again after a crash. `run` never rejects. */
export class Lane {
  readonly #options: WorkerOptions;
  readonly #listeners: Listeners;
  readonly #heapMb: number;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #worker: Worker | undefined;
  #ready: Promise<void> = Promise.resolve();
  #waitingBytes = 0;
  #nextId = 0;
  #silentSince: number | undefined;

  /** A thread that needs more than `heapMb` is ended, and the process lives on. */
  constructor(options: WorkerOptions, listeners: Listeners, heapMb: number) {
    this.#heapMb = heapMb;
    this.#options = options;
    this.#listeners = listeners;
  }

  get running(): boolean {
    return this.#worker !== undefined;
  }

  /** Rejects with the reason if the thread cannot start, such as a bad option. */
  start(): Promise<void> {
    this.#thread();
    return this.#ready;
  }

  async run(job: Job): Promise<Answer> {
    const bytes = job.kind === "rewrite" ? job.body.length : 0;
    if (this.#waitingBytes + bytes > MAX_WAITING_BYTES) return failed("busy", "too many requests wait for compression");
    const worker = this.#thread();
    const id = this.#nextId++;
    this.#silentSince ??= performance.now();
    const deadline = setTimeout(() => {
      this.#waiting.get(id)?.(failed("busy", `compression took over ${DEADLINE_MS} ms`));
      const silence = performance.now() - (this.#silentSince ?? Infinity);
      if (silence > STUCK_MS) this.#drop(worker, "the compression thread was stuck");
    }, DEADLINE_MS);
    this.#waitingBytes += bytes;
    // The caller keeps its body to fall back on. Moving a copy takes half the work of cloning.
    const body = job.kind === "rewrite" ? new Uint8Array(job.body) : undefined;
    worker.postMessage({ id, job: { ...job, body } }, body ? [body.buffer] : []);
    const answer = await new Promise<Answer>((resolve) => this.#waiting.set(id, resolve));
    clearTimeout(deadline);
    this.#waiting.delete(id);
    this.#waitingBytes -= bytes;
    return answer;
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    if (!worker) return;
    await this.run({ kind: "close" });
    await this.#drop(worker, "the proxy is stopping");
  }

  #thread(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("./worker.js", import.meta.url), {
      workerData: this.#options,
      resourceLimits: { maxOldGenerationSizeMb: this.#heapMb },
      // The parent's flags, such as --input-type, are not meant for this file.
      execArgv: [],
    });
    this.#ready = new Promise((resolve, reject) => {
      worker.on("error", (error: Error) => {
        reject(error);
        this.#drop(worker, `the compression thread crashed: ${error.message}`);
      });
      worker.on("message", (message: WorkerMessage) => {
        if ("ready" in message) resolve();
        else if ("log" in message) this.#listeners.log(message.log);
        else if ("counts" in message) this.#listeners.count(message.counts);
        else {
          this.#silentSince = undefined;
          this.#waiting.get(message.id)?.(message.answer);
        }
      });
    });
    // Only `start` waits for it. Jobs learn of a failure through their answers.
    this.#ready.catch(() => {});
    this.#worker = worker;
    return worker;
  }

  async #drop(worker: Worker, cause: string): Promise<void> {
    if (this.#worker !== worker) return;
    this.#worker = undefined;
    this.#silentSince = undefined;
    for (const answer of this.#waiting.values()) answer(failed("failed", cause));
    await worker.terminate();
  }
}
