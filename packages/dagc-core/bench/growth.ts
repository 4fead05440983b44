// What ten times the input costs.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { compress, countPayloadTokens } from "../dist/index.js";
import { AWKWARD, type Input, USUAL } from "./inputs.js";
import { cpuMs, figure, median, printTable, times } from "./measure.js";

async function timeRow(name: string, input: Input, repeats: number): Promise<Record<string, string | number>> {
  const histories = [input(1), input(10)];
  const taken: number[][] = [[], []];
  for (let turn = 0; turn < repeats; turn++) {
    for (const [at, history] of histories.entries()) taken[at].push(await cpuMs(() => compress(history)));
  }
  const [small, large] = taken.map(median);
  return {
    input: name,
    tokens: histories.map((history) => figure(countPayloadTokens(history))).join(" → "),
    "CPU ms": `${figure(small)} → ${figure(large)}`,
    "time (15x at most)": times(large / small),
  };
}

function peakMegabytes(name: string, scale: number): number {
  const script = join(import.meta.dirname, "growth-run.ts");
  return Number(execFileSync(process.execPath, [...process.execArgv, "--expose-gc", script, name, String(scale)]));
}

const usual = [];
for (const [name, input] of Object.entries(USUAL)) {
  const [small, large] = [peakMegabytes(name, 1), peakMegabytes(name, 10)];
  usual.push({
    ...(await timeRow(name, input, 3)),
    "added peak memory, MB": `${figure(small)} → ${figure(large)}`,
    "memory (15x at most)": times(large / small),
  });
}
printTable("Ten times the input", usual);

const awkward = [];
for (const [name, input] of Object.entries(AWKWARD)) awkward.push(await timeRow(name, input, 1));
printTable("Ten times an awkward input (one run each, so a garbage collection can double a figure)", awkward);
