import { Worker } from "node:worker_threads";
import { faultIn } from "../intake/open-piece.js";
import { sizeOf } from "../intake/pieces.js";
import { type Job, type Outcome, runJob, type Task } from "./job.js";

/** A worker needs about as long to start as compressing this much takes. */
const BYTES_BEFORE_WORKERS = 2_000_000;
/** Enough that no worker waits while a long conversation holds up the order. */
const AHEAD_BYTES_PER_WORKER = 4_000_000;

interface Waiting {
  job: Job;
  resolve(outcome: Outcome): void;
}

/** A worker answers its jobs in the order that it got them. */
interface Lane {
  worker: Worker;
  waiting: Waiting[];
  bytes: number;
}

/** Compresses a small input in this thread, and a large one on `jobs` workers. */
export class Pool {
  /** How many bytes of input may be under way before the oldest outcome is awaited. */
  readonly aheadBytes: number;
  readonly #task: Task;
  readonly #jobs: number;
  readonly #lanes = new Set<Lane>();
  #seenBytes = 0;
  #closed = false;

  constructor(task: Task, jobs: number) {
    this.#task = task;
    this.#jobs = jobs;
    this.aheadBytes = jobs * AHEAD_BYTES_PER_WORKER;
  }

  run(job: Job): Outcome | Promise<Outcome> {
    const isSmall = this.#seenBytes < BYTES_BEFORE_WORKERS;
    this.#seenBytes += sizeOf(job.piece);
    if (isSmall || this.#jobs === 1) return runJob(job, this.#task);
    return new Promise((resolve) => this.#send({ job, resolve }));
  }

  /** Workers end by themselves, so that they can send their last spans. */
  close(): void {
    this.#closed = true;
    for (const { worker } of this.#lanes) worker.postMessage(null);
  }

  #send(waiting: Waiting): void {
    const [idlest] = [...this.#lanes].sort((a, b) => a.bytes - b.bytes);
    const lane = idlest && (idlest.bytes === 0 || this.#lanes.size >= this.#jobs) ? idlest : this.#start();
    lane.waiting.push(waiting);
    lane.bytes += sizeOf(waiting.job.piece);
    lane.worker.postMessage(waiting.job);
  }

  #start(): Lane {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { workerData: this.#task });
    const lane: Lane = { worker, waiting: [], bytes: 0 };
    worker.on("message", (outcome: Outcome) => {
      const [{ job, resolve }] = lane.waiting.splice(0, 1);
      lane.bytes -= sizeOf(job.piece);
      resolve(outcome);
    });
    // A conversation that exhausts its worker fails alone.
    worker.on("error", (error) => {
      this.#lanes.delete(lane);
      worker.removeAllListeners("message");
      const [failed, ...rest] = lane.waiting;
      failed?.resolve({ faults: [faultIn(failed.job.piece, error)] });
      if (!this.#closed) for (const waiting of rest) this.#send(waiting);
    });
    this.#lanes.add(lane);
    return lane;
  }
}
