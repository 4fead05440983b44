import { checkOptions } from "@dagc/types";
import type { HostFunction } from "../host/module.js";
import type { Step } from "../language/steps.js";
import { DEFAULT_CONCURRENCY } from "../limits.js";
import { createMeter, StepContext, siteOf } from "./call-context.js";
import { RUN_RULES, type RunOptions } from "./options.js";
import { RunError, type RunErrorCode } from "./run-error.js";
import { type CallWrapper, isPromiseLike, traceRun } from "./spans.js";

export async function execute(steps: readonly Step[], options: RunOptions): Promise<void> {
  checkOptions(options, RUN_RULES);
  await traceRun(
    (wrap) => new Promise((resolve, reject) => new Execution(steps, options, wrap, resolve, reject).start()),
  );
}

const PENDING = Symbol("pending");

interface Waiter {
  readonly index: number;
  missing: number;
}

/**
 * One run. Every step leads to a terminal, so a cursor simply walks them all in order. A step whose inputs are
 * still on their way is set aside until they arrive. Synchronous calls cost no promise and no stack.
 */
class Execution {
  readonly #steps: readonly Step[];
  readonly #options: RunOptions;
  readonly #wrap: CallWrapper | undefined;
  readonly #resolve: () => void;
  readonly #reject: (error: RunError) => void;
  readonly #values: unknown[];
  readonly #spend = createMeter();
  readonly #running = new Map<number, StepContext>();
  /** For each unfinished step, the steps that were set aside for it. */
  readonly #waiters = new Map<number, Waiter[]>();
  readonly #woken: number[] = [];
  #nextWoken = 0;
  #cursor = 0;
  #ended = false;
  #deadline: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    steps: readonly Step[],
    options: RunOptions,
    wrap: CallWrapper | undefined,
    resolve: () => void,
    reject: (error: RunError) => void,
  ) {
    this.#steps = steps;
    this.#options = options;
    this.#wrap = wrap;
    this.#resolve = resolve;
    this.#reject = reject;
    this.#values = new Array(steps.length).fill(PENDING);
  }

  start(): void {
    const { signal, timeoutMs } = this.#options;
    if (timeoutMs !== undefined) {
      this.#deadline = performance.now() + timeoutMs;
      this.#timer = setTimeout(this.#onTimeout, timeoutMs);
    }
    if (signal?.aborted) this.#onAbort();
    else signal?.addEventListener("abort", this.#onAbort);
    this.#advance();
  }

  readonly #onAbort = (): void => this.#fail("ABORTED", this.#options.signal?.reason);

  readonly #onTimeout = (): void =>
    this.#fail("TIMEOUT", new Error(`The run took longer than ${this.#options.timeoutMs} ms.`));

  #advance(): void {
    const { concurrency = DEFAULT_CONCURRENCY } = this.#options;
    while (!this.#ended && this.#running.size < concurrency) {
      if (this.#nextWoken < this.#woken.length) {
        this.#perform(this.#woken[this.#nextWoken++]);
      } else if (this.#cursor < this.#steps.length) {
        const index = this.#cursor++;
        if (!this.#setAside(index)) this.#perform(index);
      } else {
        if (this.#running.size === 0 && this.#end()) this.#resolve();
        return;
      }
    }
  }

  #setAside(index: number): boolean {
    let waiter: Waiter | undefined;
    for (const input of this.#steps[index].inputs) {
      if (this.#values[input] !== PENDING) continue;
      waiter ??= { index, missing: 0 };
      waiter.missing++;
      const others = this.#waiters.get(input);
      if (others) others.push(waiter);
      else this.#waiters.set(input, [waiter]);
    }
    return waiter !== undefined;
  }

  #perform(index: number): void {
    const { fn, text, inputs } = this.#steps[index];
    if (!fn) this.#finish(index, text ?? inputs.map((input) => this.#values[input]));
    // The timer cannot fire during a stretch of synchronous calls.
    else if (this.#deadline !== undefined && performance.now() > this.#deadline) this.#onTimeout();
    else this.#call(index, fn);
  }

  #call(index: number, fn: HostFunction): void {
    const step = this.#steps[index];
    const args: Record<string, unknown> = {};
    for (let place = 0; place < step.inputs.length; place++) {
      args[fn.parameters[place].name] = this.#values[step.inputs[place]];
    }
    const context = new StepContext(step, this.#options.data, this.#spend);
    try {
      const result = this.#wrap ? this.#wrap(step, () => fn.run(args, context)) : fn.run(args, context);
      if (isPromiseLike(result)) this.#await(index, result, context);
      else this.#finish(index, result);
    } catch (error) {
      this.#fail("CALL_FAILED", error, step);
    }
  }

  #await(index: number, result: PromiseLike<unknown>, context: StepContext): void {
    this.#running.set(index, context);
    Promise.resolve(result).then(
      (value) => {
        this.#running.delete(index);
        this.#finish(index, value);
        this.#advance();
      },
      (error) => {
        this.#running.delete(index);
        this.#fail("CALL_FAILED", error, this.#steps[index]);
      },
    );
  }

  #finish(index: number, value: unknown): void {
    this.#values[index] = value;
    const waiters = this.#waiters.get(index);
    if (!waiters) return;
    this.#waiters.delete(index);
    for (const waiter of waiters) if (--waiter.missing === 0) this.#woken.push(waiter.index);
  }

  #fail(code: RunErrorCode, cause: unknown, step?: Step): void {
    if (!this.#end()) return;
    const running = [...this.#running.values()];
    const error = new RunError(code, cause, {
      call: step && siteOf(step),
      finished: this.#steps.filter(({ fn }, index) => fn && this.#values[index] !== PENDING).map(siteOf),
      interrupted: running.map(({ call }) => call),
    });
    for (const { controller } of running) controller.abort(error);
    this.#reject(error);
  }

  /** Whether this was the first ending. */
  #end(): boolean {
    if (this.#ended) return false;
    this.#ended = true;
    clearTimeout(this.#timer);
    this.#options.signal?.removeEventListener("abort", this.#onAbort);
    return true;
  }
}
