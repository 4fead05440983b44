import { countTokens } from "@dagc/core";
import { overlay } from "@dagc/core/intercept";
import { checkOptions, DagcError, EXPECT } from "@dagc/types";
import { BUDGET, type TokenBudget } from "../budget/token-budget.js";
import { type CompressionResult, MessageCompressor } from "../compressor/message-compressor.js";
import { countFailure } from "../telemetry/record.js";
import { textOf, withText } from "./output.js";

type Run = (...args: never[]) => PromiseLike<unknown>;

export type Agent = Run | { run: Run } | { generate: Run } | { invoke: Run };

export interface CompressMiddlewareOptions {
  /** Default: `new MessageCompressor()`. */
  compressor?: Pick<MessageCompressor, "compress">;
  budget?: TokenBudget;
}

export interface CompressionLogEntry {
  agent: string;
  originalTokens: number;
  compressedTokens: number;
  savingsPct: number;
  /** The output passed through as it was: it held no text, or the compressor threw `error`. */
  skipped?: true;
  error?: unknown;
}

const RUN_METHODS = ["run", "generate", "invoke"];
/** LangChain builds these on `this.invoke`, which must be the wrapped one. */
const COMPOSING_METHODS = ["pipe", "batch", "withRetry", "withFallbacks"];
/** Enough to look back over a long workflow, at about 100 kB. */
const LOG_LENGTH = 1000;

/** Wraps agents so that what they hand on is compressed, and charged to a budget. */
export class CompressMiddleware {
  readonly compressor: Pick<MessageCompressor, "compress">;
  readonly budget: TokenBudget | undefined;
  readonly #log: CompressionLogEntry[] = [];
  #unnamed = 0;

  constructor(options: CompressMiddlewareOptions = {}) {
    checkOptions(options, { compressor: EXPECT.having("compress", "a MessageCompressor"), budget: BUDGET });
    this.compressor = options.compressor ?? new MessageCompressor();
    this.budget = options.budget;
  }

  /** The newest 1,000 outputs, oldest first. */
  get compressionLog(): CompressionLogEntry[] {
    return [...this.#log];
  }

  /**
   * Gives an agent of the same type whose output is compressed. The given one is not changed.
   *
   * @example
   * const researcher = middleware.wrap(async (topic: string) => ask(topic), { name: "researcher" });
   */
  wrap<Wrapped extends Agent>(agent: Wrapped, options: { name?: string } = {}): Wrapped {
    const { name } = checkOptions(options, { name: EXPECT.name });
    const has = (method: string): boolean => typeof Reflect.get(Object(agent), method) === "function";
    if (typeof agent !== "function" && !RUN_METHODS.some(has)) {
      throw new DagcError("INVALID_INPUT", "an agent must be a function, or an object with run, generate or invoke");
    }
    const agentName = name ?? ownName(agent) ?? `agent-${++this.#unnamed}`;
    if (typeof agent === "function") {
      return new Proxy(agent, {
        apply: (_, self, args) => this.#run(agentName, () => Reflect.apply(agent, self, args)),
      });
    }
    const call = (method: string, self: object, args: unknown[]): unknown =>
      Reflect.apply(Reflect.get(agent, method) as Run, self, args);
    const methods: Record<string, (...args: unknown[]) => unknown> = {};
    for (const method of RUN_METHODS.filter(has)) {
      methods[method] = (...args) => this.#run(agentName, () => call(method, agent, args));
    }
    for (const method of "lc_runnable" in agent ? COMPOSING_METHODS.filter(has) : []) {
      methods[method] = (...args) => call(method, wrapped, args);
    }
    const wrapped = overlay(agent, methods);
    return wrapped;
  }

  async #run(agent: string, start: () => unknown): Promise<unknown> {
    this.budget?.assertAvailable(agent);
    const output = await start();
    const text = textOf(output);
    if (text === undefined) {
      this.#record({ agent, originalTokens: 0, compressedTokens: 0, savingsPct: 0, skipped: true });
      return output;
    }
    const { compressed, compressedTokens } = this.#compress(agent, text);
    const result = withText(output, text, compressed);
    this.budget?.consume(agent, compressedTokens, result);
    return result;
  }

  #compress(agent: string, text: string): Pick<CompressionResult, "compressed" | "compressedTokens"> {
    try {
      const { compressed, originalTokens, compressedTokens, savingsPct } = this.compressor.compress(text, { agent });
      this.#record({ agent, originalTokens, compressedTokens, savingsPct });
      return { compressed, compressedTokens };
    } catch (error) {
      const tokens = countTokens(text);
      countFailure("message", agent);
      this.#record({ agent, originalTokens: tokens, compressedTokens: tokens, savingsPct: 0, skipped: true, error });
      return { compressed: text, compressedTokens: tokens };
    }
  }

  #record(entry: CompressionLogEntry): void {
    if (this.#log.push(entry) > LOG_LENGTH) this.#log.shift();
  }
}

function ownName(agent: object): string | undefined {
  return ["name", "id"].map((key) => Reflect.get(agent, key)).find((value) => typeof value === "string" && value);
}
