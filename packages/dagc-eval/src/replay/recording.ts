import { EXPECT, type MessageEdit, type ReadOptions } from "@dagc/types";
import { LRUCache } from "lru-cache";
import { Random } from "../random.js";
import { Reader, type Transcript } from "../transcript.js";
import { type Facts, factsUsed } from "./facts.js";

/** No one compresses less than this, and scoring such requests would hand out easy steps. */
const MIN_TOKENS = 2_000;
/** Holds a sample of steps, which every method goes through. */
const CACHED_REQUESTS = 64;

export interface RecordingOptions extends ReadOptions {
  /** Requests with fewer tokens outside the instructions count toward the bill and validity only. Default: 2,000. */
  minTokens?: number;
  /** Replay only so many of the scored requests, sampled over the whole run. Default: every request. */
  maxSteps?: number;
  /** For that sample. Default: 0. */
  seed?: number;
}

export const SAMPLING_RULES = { minTokens: EXPECT.whole, maxSteps: EXPECT.count, seed: EXPECT.whole };

/** One request of a recorded run: the moment before an assistant turn. */
interface Moment {
  /** The turn's index among the view's messages. */
  at: number;
  /** The request before this one, whose prefix the provider has cached. */
  previous?: number;
  /** What the turn went on to use. Left out when the request is too small to score. */
  facts?: Facts;
}

/** A recorded run, read once for all the compressors that replay it. */
export class Recording {
  readonly reader: Reader;
  readonly whole: Transcript;
  readonly moments: readonly Moment[];
  readonly #requests = new LRUCache<number, Transcript>({ max: CACHED_REQUESTS, memoMethod: (at) => this.#cutAt(at) });

  constructor(
    history: unknown,
    { format, tokenizer, minTokens = MIN_TOKENS, maxSteps, seed = 0 }: RecordingOptions = {},
  ) {
    this.reader = new Reader(tokenizer);
    this.whole = this.reader.read(history, format);
    const { preamble, messages } = this.whole;

    const all: { at: number; previous?: number; scored: boolean }[] = [];
    let size = 0;
    messages.forEach(({ role, tokens }, at) => {
      if (role === "assistant" && at > 0) all.push({ at, previous: all.at(-1)?.at, scored: size >= minTokens });
      if (role !== "instruction") size += tokens;
    });
    const scorable = all.filter(({ scored }) => scored);
    const chosen =
      maxSteps !== undefined && scorable.length > maxSteps
        ? spread(scorable, maxSteps, new Random(seed, `steps ${size}`))
        : all;
    this.moments = chosen.map(({ at, previous, scored }) => ({
      at,
      previous,
      facts: scored ? factsUsed(messages[at], [...preamble, ...messages.slice(0, at)]) : undefined,
    }));
  }

  /** The request that led to message `at`, in the run's own format. */
  before(at: number): Transcript {
    return this.#requests.memo(at);
  }

  #cutAt(at: number): Transcript {
    const { reading, format } = this.whole;
    const plan = new Map<number, MessageEdit>();
    for (let later = at; later < reading.messages.length; later++) plan.set(later, { remove: true });
    return this.reader.read(reading.apply(plan).payload, format);
  }
}

/** One item from each of `count` equal stretches. A fixed place in each would fall in step with an agent's routine. */
export const spread = <T>(items: readonly T[], count: number, random: Random): T[] =>
  Array.from({ length: count }, (_, at) => {
    const [first, end] = [at, at + 1].map((stretch) => Math.floor((stretch * items.length) / count));
    return items[random.between(first, end - 1)];
  });
