import type { Recalled, RecallJob, RewriteJob, Rewritten, WorkerOptions } from "./jobs.js";
import { Lane, type Listeners } from "./lane.js";

/** About half a million tokens. */
const HUGE_BYTES = 2 * 2 ** 20;
/** How much a conversation usually grows when it is decoded. */
const USUAL_INFLATION = 4;
/** Twice what a full session and memory store hold. Under a higher limit, V8 lets far more garbage pile up. */
const USUAL_HEAP_MB = 768;
const HUGE_HEAP_MB = 2_048;

/**
 * Compresses off the thread that moves the streams. Huge requests have a thread of their own, so that the others do
 * not queue behind them. A session's state is only a cache, so both threads give the same bytes.
 */
export class Compressor {
  readonly #usual: Lane;
  readonly #huge: Lane;

  constructor({ session, storePath, redisUrl, dryRun, guard, guardLog }: WorkerOptions, listeners: Listeners) {
    const options = { session, storePath, redisUrl, dryRun, guard, guardLog };
    this.#usual = new Lane(options, listeners, USUAL_HEAP_MB);
    this.#huge = new Lane(options, listeners, HUGE_HEAP_MB);
  }

  start(): Promise<void> {
    return this.#usual.start();
  }

  rewrite(job: RewriteJob): Promise<Rewritten> {
    const bytes = job.body.length * (job.encoding ? USUAL_INFLATION : 1);
    return (bytes > HUGE_BYTES ? this.#huge : this.#usual).run(job);
  }

  /** Each thread has its own memory store, so both may have to be asked. */
  async recall(job: RecallJob): Promise<Recalled> {
    const answer = await this.#usual.run(job);
    return answer.isError && this.#huge.running ? this.#huge.run(job) : answer;
  }

  async close(): Promise<void> {
    await Promise.all([this.#usual.close(), this.#huge.close()]);
  }
}
