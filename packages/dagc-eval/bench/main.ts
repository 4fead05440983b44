// CPU time of `compress` and `computeDrr`, beside the Python peers on the same histories. Usage: main.ts [SETS...]
import { compressAny, countPayloadTokens } from "@dagc/core";
import { computeDrr, generateTrace, generateTraces, replay, type Trace } from "../src/index.js";
import { whole } from "../src/report/figures.js";
import { markdownTable } from "../src/report/markdown.js";
import { tableOf } from "../src/report/section.js";
import { mean } from "../src/stats/summary.js";
import { ROUGHLY, sample, traceSets } from "./inputs.js";
import { pythonPeer } from "./python.js";

const targetReduction = 0.74;
/** The Python DAGC needs seconds for each history of this size, and minutes for the longest. */
const SIZES: [number, number] = [4_000, 40_000];
const TOKENS_PER_SET = 70_000;
const WARM_UPS = 30;

async function cpuMs(work: () => unknown): Promise<number> {
  const started = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1_000;
}

const ours = (work: (history: unknown) => unknown) => (history: unknown) => cpuMs(() => work(history));
const workers: ReturnType<typeof pythonPeer>[] = [];
function python(key: string): (history: unknown) => Promise<number> {
  if (!process.env.DAGC_PYTHON) return async () => Number.NaN;
  const worker = pythonPeer(key, "--time");
  workers.push(worker);
  return async (history) => ((await worker.compress(history, { maxTokens: 0, targetReduction })) as { ms: number }).ms;
}

const timers = {
  compress: ours((history) => compressAny(history, { targetReduction })),
  dagc: python("dagc"),
  headroom: python("headroom"),
  computeDrr: ours((history) => computeDrr(history, { targetReduction })),
  compute_drr: python("compute_drr"),
};
type Times = Record<keyof typeof timers, number>;

/** Each history is timed once, by one method after the other: both sides cache what they have seen. */
async function timeAll(traces: readonly Trace[]): Promise<Times> {
  const times: Times = { compress: 0, dagc: 0, headroom: 0, computeDrr: 0, compute_drr: 0 };
  for (const { messages } of traces) {
    for (const [name, timer] of Object.entries(timers))
      times[name as keyof Times] += (await timer(messages)) / traces.length;
  }
  return times;
}

const meanTokens = (traces: readonly Trace[], options = {}): number =>
  mean(traces.map(({ messages }) => countPayloadTokens(messages, options)));

function timedIn(all: readonly Trace[]): Trace[] {
  const fitting = sample(all, all.length, SIZES);
  return fitting.length > 0 ? sample(fitting, Math.ceil(TOKENS_PER_SET / meanTokens(fitting, ROUGHLY))) : [];
}

// Start-up is left out on both sides: loading for Python, compiling for Node.
const sets = [...traceSets(process.argv.slice(2))].map(([name, all]) => ({
  name,
  all,
  traces: timedIn(all),
}));
await timeAll(generateTraces(1, { cases: 2, seed: 99 }));
for (const { all, traces } of sets) {
  const others = all.filter((trace) => !traces.includes(trace));
  for (const { messages } of sample(others, WARM_UPS)) await timers.computeDrr(messages);
}
const rows: (Times & { name: string; tokens: number })[] = [];
for (const { name, traces } of sets.filter((set) => set.traces.length > 0)) {
  const times = await timeAll(traces);
  rows.push({
    name,
    ...times,
    tokens: meanTokens(traces),
  });
}
await Promise.all(workers.map(({ close }) => close()));

const ms = (value: number): string => `${value < 100 ? value.toFixed(1) : whole(Math.round(value))} ms`;
const beside = (theirs: number, mine: number): string =>
  Number.isNaN(theirs) ? "not run" : `${ms(theirs)} (${(theirs / mine).toFixed(1)}x)`;
const table = tableOf(rows, {
  Set: ({ name }) => name,
  "Mean tokens": ({ tokens }) => whole(Math.round(tokens)),
  compress: ({ compress }) => ms(compress),
  "Python DAGC": ({ dagc, compress }) => beside(dagc, compress),
  Headroom: ({ headroom, compress }) => beside(headroom, compress),
  computeDrr: (row) => ms(row.computeDrr),
  "Python compute_drr": (row) => beside(row.compute_drr, row.computeDrr),
});
console.log(`${markdownTable(table)}\n`);

const growth = [["Tokens", "computeDrr", "replay of 3 steps"]];
for (const cases of [6, 60, 600]) {
  const { messages } = generateTrace("logistics", { cases });
  const times = [await timers.computeDrr(messages), await cpuMs(() => replay(messages, { maxSteps: 3 }))];
  growth.push([whole(countPayloadTokens(messages)), ...times.map(ms)]);
}
console.log(markdownTable(growth));
