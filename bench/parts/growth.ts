import { join } from "node:path";
import { compress } from "@dagc/core";
import type { Bench, Part } from "../bench.js";
import { AWKWARD, USUAL } from "../inputs/shapes.js";
import { parsedAfresh, SMALL } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import { growthRow } from "../method/growth.js";
import { entrant, race } from "../method/race.js";
import type { Row } from "../method/rows.js";
import { evaluate } from "../programs/run.js";

const RUNS = 3;
const AWKWARD_SHOWN = 5;
const ADDED_MEGABYTES = `
  import { readFileSync } from "node:fs";
  import { compress } from "@dagc/core";
  const history = JSON.parse(readFileSync(process.argv[1], "utf8"));
  // The token tables load on first use, and are no part of what a history costs.
  compress([{ role: "user", content: "Hello" }]);
  gc();
  const before = process.memoryUsage.rss();
  compress(history);
  console.log((1024 * process.resourceUsage().maxRSS - before) / 1e6);`;

const ours = entrant("dagc", (history: Message[]) => compress(history));

const addedMegabytes = (bench: Bench, history: Message[]): number =>
  evaluate(ADDED_MEGABYTES, join(bench.folder({ "in.json": JSON.stringify(history) }), "in.json"));

export const run: Part = async (bench) => {
  const { source } = bench;
  const scale = source.scaled(10) / 10;
  await race({ ...source.histories(SMALL), timed: [] }, [ours]);

  async function rowOf(name: string, pair: Message[][], megabytes?: number[]): Promise<Row> {
    const inputs = pair.map((history) => source.inputs(name, { warmUps: 0, timed: RUNS }, () => parsedAfresh(history)));
    return growthRow(name, inputs, ours, megabytes);
  }

  const [usual, awkward]: Row[][] = [[], []];
  for (const [name, make] of Object.entries(USUAL)) {
    const pair = [make(scale), make(10 * scale)];
    const megabytes = pair.map((history) => addedMegabytes(bench, history));
    usual.push(await rowOf(name, pair, megabytes));
  }
  for (const [name, make] of Object.entries(AWKWARD)) awkward.push(await rowOf(name, [make(scale), make(10 * scale)]));
  awkward.sort((a, b) => (b.verdict?.shortfall ?? 0) - (a.verdict?.shortfall ?? 0));
  return [
    {
      caption: "`compress` from about 100,000 tokens to ten times that. Memory is what the call adds at its peak.",
      rows: usual,
    },
    {
      caption: `The steepest of ${awkward.length} awkward inputs, at ten times their size.`,
      rows: awkward.slice(0, AWKWARD_SHOWN),
    },
  ];
};
