import { compress } from "@dagc/core";
import type { Part } from "../bench.js";
import { removal, sizeOf } from "../inputs/ruler.js";
import { LARGE, SMALL } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import { comparison, figure, mean, sum } from "../method/figures.js";
import { entrant, type Inputs, type Lap, race, type Sample } from "../method/race.js";
import { type Row, rowsOf } from "../method/rows.js";

const GOALS = { pythonDagc: 20, headroom: 5 };
/** The Python DAGC's time grows faster than the history, to minutes on the longest recorded runs. */
const LONGEST_RECORDED = 30_000;
const RECORDED_RUNS = 30;
/** It needs about five seconds for this many tokens. */
const PYTHON_DAGC_TOKENS = 120_000;

const ours = entrant("dagc", (history: Message[]) => compress(history).messages);
const cpuOf = (samples: Sample[]): number => sum(samples.map(({ cpuMs = Number.NaN }) => cpuMs));

function rowsFor(name: string, sizes: number[], laps: Lap[]): Row[] {
  const input = `${figure(mean(sizes.slice(0, laps.at(-1)?.samples.length)), 2)} tokens`;
  return rowsOf(name, input, laps, {
    average: mean,
    more: (mine, theirs) => ({
      "By CPU time": theirs && comparison(cpuOf(theirs) / cpuOf(mine)),
      ...removal(sizes, sizeOf)(mine, theirs),
    }),
  });
}

export const run: Part = async (bench) => {
  const { source } = bench;
  const [pythonDagc, headroom] = [await bench.python("dagc"), await bench.python("headroom-ai")];
  const rows: Row[][] = [[], []];

  async function raceOn(name: string, inputs: Inputs<Message[]>, pythonDagcTokens: number): Promise<void> {
    const sizes = inputs.timed.map(sizeOf);
    const takes = Math.ceil(pythonDagcTokens / mean(sizes));
    const [mine, ...others] = await race(inputs, [
      ours,
      headroom?.entrant("compress", { goal: GOALS.headroom }),
      pythonDagc?.entrant("compress", { goal: GOALS.pythonDagc, takes }),
    ]);
    if (others.length === 0) rows[0].push(...rowsFor(name, sizes, [mine]));
    for (const [at, other] of others.entries()) rows[at].push(...rowsFor(name, sizes, [mine, other]));
  }

  await raceOn("generated", source.histories(SMALL), PYTHON_DAGC_TOKENS);
  await raceOn("generated", source.histories(LARGE), 0);
  for (const inputs of source.recorded(LONGEST_RECORDED, RECORDED_RUNS))
    await raceOn(inputs.label, inputs, PYTHON_DAGC_TOKENS);
  return [
    {
      caption: "`compress`. Times and sizes are means, and recorded runs are cut at 30,000 tokens.",
      rows: rows.flat(),
    },
  ];
};
