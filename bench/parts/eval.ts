import { computeDrr, replay } from "@dagc/eval";
import type { Part } from "../bench.js";
import { SIZES, SMALL } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import { entrant } from "../method/race.js";
import { compare, type Row } from "../method/rows.js";

const PYTHON_RUNS = 7;
const STEPS = 3;

export const run: Part = async (bench) => {
  const python = await bench.python("dagc");
  const drr = entrant("dagc", (history: Message[]) => computeDrr(history));
  const replaying = entrant("dagc", (history: Message[]) => replay(history, { maxSteps: STEPS }));
  const rows: Row[] = [];
  for (const size of SIZES) {
    const peer = python?.entrant<Message[]>("drr", { takes: size === SMALL ? PYTHON_RUNS : 0 });
    rows.push(...(await compare("`computeDrr`", bench.source.histories(size), [drr, peer])));
    rows.push(...(await compare(`\`replay\` of ${STEPS} steps`, bench.source.histories(size), [replaying])));
  }
  return [{ caption: "The metrics, each with its own compression.", rows }];
};
