import { requestsOf } from "../../packages/dagc-core/src/testing/chat.js";
import { Dice } from "../../packages/dagc-core/src/testing/dice.js";
import { type AgentKind, runOf } from "../../packages/dagc-core/src/testing/runs.js";
import { figure } from "../method/figures.js";
import type { Inputs } from "../method/race.js";
import { sizeOf, startOf } from "./ruler.js";
import { type Message, type Run, traceSets } from "./traces.js";

export interface Size {
  tokens: number;
  warmUps: number;
  timed: number;
}

export const SMALL: Size = { tokens: 5_000, warmUps: 60, timed: 25 };
export const LARGE: Size = { tokens: 100_000, warmUps: 3, timed: 7 };
export const SIZES = [SMALL, LARGE];

/** The tests use seeds below this. */
const FIRST_SEED = 1_000_000;
/** No kind of generated run has fewer for long. */
const LEAST_TOKENS_A_ROUND = 150;
/** Enough steps to hold a compaction or two. */
const STEPS = 30;
const QUICK = { share: 0.1, runs: 2 };

/** As a server receives it: new objects, and flat strings. */
export const parsedAfresh = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Hands out the benchmark's inputs, and no generated one twice. */
export class Source {
  readonly #quick: boolean;
  #seed = FIRST_SEED;

  constructor(quick: boolean) {
    this.#quick = quick;
  }

  /** An input's size, which a quick run shrinks. */
  scaled(amount: number): number {
    return this.#quick ? Math.ceil(amount * QUICK.share) : amount;
  }

  /** A number of runs, which a quick run caps. */
  runs(count: number): number {
    return this.#quick ? Math.min(count, QUICK.runs) : count;
  }

  seed(): number {
    return this.#seed++;
  }

  inputs<Input>(label: string, { warmUps, timed }: Omit<Size, "tokens">, make: () => Input): Inputs<Input> {
    const many = (count: number): Input[] => Array.from({ length: this.runs(count) }, make);
    return { label, warmUps: many(warmUps), timed: many(timed) };
  }

  /** A generated run in Chat Completions. Its special tokens are defused, since tiktoken refuses them. */
  run(rounds: number, kind: AgentKind = "coding"): Message[] {
    return JSON.parse(JSON.stringify(runOf(kind, rounds, this.seed())).replaceAll("<|endoftext|>", "end of text"));
  }

  histories(size: Size, kind?: AgentKind): Inputs<Message[]> {
    const tokens = this.scaled(size.tokens);
    const history = (): Message[] => startOf(this.run(Math.ceil(tokens / LEAST_TOKENS_A_ROUND), kind), tokens);
    return this.inputs(`${figure(tokens)} tokens`, size, history);
  }

  /** Successive requests of one conversation, from the one that reaches the size. The warm-ups are of another. */
  steps(size: Size, count = STEPS): Inputs<Message[]> {
    const [tokens, steps] = [this.scaled(size.tokens), this.runs(count) + 1];
    const requests = (): Message[][] => {
      const run = this.run(Math.ceil(tokens / LEAST_TOKENS_A_ROUND) + steps);
      const first = startOf(run, tokens).length;
      const later = requestsOf(run).filter(({ length }) => length >= first);
      return later.slice(0, steps).map(parsedAfresh);
    };
    return { label: `from ${figure(tokens)} tokens`, warmUps: requests().slice(0, size.warmUps), timed: requests() };
  }

  /**
   * For each recorded set, one run of each task in a seeded order, cut where it reaches `tokens`. A third of the
   * runs, and any beyond the `count` that are timed, are the warm-ups.
   */
  *recorded(tokens: number, count: number): Iterable<Inputs<Message[]>> {
    for (const [label, runs] of traceSets()) {
      const histories = shuffled(onePerTask(runs)).slice(0, this.runs(3 * count));
      const cut = histories.map((history) => startOf(history, this.scaled(tokens)));
      const timed = Math.min(count, Math.floor((2 * cut.length) / 3));
      if (timed > 0) yield { label, timed: cut.slice(0, timed), warmUps: cut.slice(timed) };
    }
  }

  /** The recorded runs that reach `tokens`, cut there. The shorter ones are the warm-ups. */
  longRecorded(tokens: number): Inputs<Message[]> {
    const least = this.scaled(tokens);
    const runs = shuffled([...traceSets()].flatMap(([, set]) => onePerTask(set))).map((run) => startOf(run, least));
    const long = runs.filter((history) => sizeOf(history) >= least);
    const warmUps = runs.filter((history) => !long.includes(history)).slice(0, this.runs(SMALL.warmUps));
    return { label: `${figure(least)} tokens`, warmUps, timed: long.slice(0, this.runs(long.length)) };
  }
}

const onePerTask = (runs: readonly Run[]): Message[][] => [
  ...new Map(runs.map(({ group, messages }, at) => [group ?? at, messages])).values(),
];

function shuffled<Item>(items: readonly Item[]): Item[] {
  const [dice, left] = [new Dice(FIRST_SEED), [...items]];
  return items.map(() => left.splice(dice.between(0, left.length - 1), 1)[0]);
}
