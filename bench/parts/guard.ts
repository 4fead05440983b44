import { CompressionGuard } from "@dagc/compression-guard";
import { type Compaction, realCompactions } from "../../packages/compression-guard/bench/cases.js";
import type { Part } from "../bench.js";
import { SIZES } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import { entrant, race, reshaped } from "../method/race.js";
import { compare, type Row, rowsOf, withoutFirst } from "../method/rows.js";

/** The task tells one conversation from another. */
const IDS: Record<string, (history: Message[]) => string | undefined> = {
  "`observe`": (history) => String(history[1].content),
  "`observe`, with no id": () => undefined,
};

/** It keeps all that the user said, as a good summary would. */
const summarised = (before: Message[]): Compaction => ({
  group: "",
  before,
  summary: before.flatMap(({ role, content }) => (role === "user" ? [`The user said: ${content}`] : [])).join("\n"),
});

export const run: Part = async (bench) => {
  const { source } = bench;
  const guard = new CompressionGuard();
  const rows: Row[] = [];
  const stringifying = entrant("`JSON.stringify`", (history: Message[]) => JSON.stringify(history));
  for (const [name, idOf] of Object.entries(IDS)) {
    const observing = entrant("dagc", (history: Message[]) => guard.observe(idOf(history), history));
    for (const size of SIZES) {
      const steps = source.steps(size);
      rows.push(...rowsOf(name, steps.label, (await race(steps, [observing, stringifying])).map(withoutFirst)));
    }
  }

  const entrants = [
    entrant("dagc", ({ before, summary }: Compaction) => guard.analyzeSummaryDrift(before, summary)),
    (await bench.python("ct-toolkit"))?.entrant<Compaction>("audit"),
  ];
  const generated = SIZES.map((size) => reshaped(source.histories(size), summarised));
  const real = realCompactions();
  const recorded = real ? [{ label: "recorded compactions", warmUps: real.slice(0, 2), timed: real.slice(2) }] : [];
  for (const inputs of [...generated, ...recorded]) rows.push(...(await compare("an audit", inputs, entrants)));
  return [{ caption: "Watching a growing conversation, and auditing a summary.", rows }];
};
