// The one timing method. docs/speed.md states it in words.

/** Python compiles nothing as it runs, so these only have to load what it loads late. */
const SLOW_PEER_WARM_UPS = 2;

export interface Sample<Result = unknown> {
  ms: number;
  /** Of all the process's threads. Missing where it is not known. */
  cpuMs?: number;
  result: Result;
}

export interface Entrant<Input> {
  name: string;
  run(input: Input): Promise<Sample>;
  /** How many times as fast as this entrant dagc should be. A yardstick, which does another job, may have none. */
  goal?: number;
  /** A slow Python peer takes only this many of the timed inputs, and is compared on those. */
  takes?: number;
}

export interface Inputs<Input> {
  /** What the size is called in a table. */
  label: string;
  warmUps: readonly Input[];
  timed: readonly Input[];
}

export interface Lap extends Pick<Entrant<never>, "name" | "goal"> {
  /** In the order of the timed inputs. */
  samples: Sample[];
}

export async function time<Result>(work: () => Result): Promise<Required<Sample<Awaited<Result>>>> {
  const [cpu, started] = [process.cpuUsage(), performance.now()];
  const result = await work();
  const ms = performance.now() - started;
  const { user, system } = process.cpuUsage(cpu);
  return { ms, cpuMs: (user + system) / 1_000, result };
}

export const entrant = <Input>(name: string, work: (input: Input) => unknown, goal?: number): Entrant<Input> => ({
  name,
  goal,
  run: (input) => time(() => work(input)),
});

/** Warms each entrant up, and then gives each timed input once to each. A missing peer is left out. */
export async function race<Input>(
  { warmUps, timed }: Inputs<Input>,
  entered: readonly (Entrant<Input> | undefined)[],
): Promise<Lap[]> {
  const entrants = entered.filter((it) => it !== undefined).filter(({ takes }) => takes !== 0);
  for (const { run, takes } of entrants) {
    for (const input of warmUps.slice(0, takes && SLOW_PEER_WARM_UPS)) await run(input);
  }
  const laps = entrants.map(({ name, goal }): Lap => ({ name, goal, samples: [] }));
  for (const [at, input] of timed.entries()) {
    // Who goes first changes, so that no one always finds the processor's caches filled.
    for (const offset of entrants.keys()) {
      const next = (at + offset) % entrants.length;
      const { run, takes = timed.length } = entrants[next];
      if (at < takes) laps[next].samples.push(await run(input));
    }
  }
  return laps;
}

/** The same inputs in another shape, made before any clock starts. */
export const reshaped = <From, To>(inputs: Inputs<From>, reshape: (input: From) => To): Inputs<To> => ({
  label: inputs.label,
  warmUps: inputs.warmUps.map((input) => reshape(input)),
  timed: inputs.timed.map((input) => reshape(input)),
});

/** An entrant that takes its own shape of the input, made before its clock starts. */
export const given = <From, To>(reshape: (input: From) => To | Promise<To>, inner: Entrant<To>): Entrant<From> => ({
  ...inner,
  run: async (input) => inner.run(await reshape(input)),
});
