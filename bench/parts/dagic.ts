import { setTimeout as sleep } from "node:timers/promises";
import { createDagicTool, Dagic, floatMath, Module, types } from "@dagc/dagic";
import { toAiSdkTool } from "@dagc/dagic/ai-sdk";
import { chainProgram } from "../../packages/dagic/src/testing/programs.js";
import type { Part } from "../bench.js";
import { entrant } from "../method/race.js";
import { compare, type Row } from "../method/rows.js";

const { float, none } = types;
const SHORT = { warmUps: 2_000, timed: 200 };
const LONG = { warmUps: 1, timed: 3 };

/** The Python peer's driver has the same two. */
const io = new Module({ name: "io", description: "" })
  .register({ name: "store", description: "", parameters: { value: float }, returns: none, run() {} })
  .register({
    name: "wait",
    description: "",
    parameters: { ms: float },
    returns: float,
    run: ({ ms }) => sleep(ms, ms),
  });

const lines = (count: number, line: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => line(at)).join("\n");

export const run: Part = async (bench) => {
  const { source } = bench;
  const peer = (await bench.python("dagic"))?.entrant<string>("run");
  const modules = [floatMath, io];
  const [dagic, tool, aiSdkTool] = [new Dagic(modules), createDagicTool(modules), toAiSdkTool(modules)];
  const library = entrant("dagc", (program: string) => dagic.run(program));
  const interfaces = {
    "`run`": library,
    "the agent tool": entrant("dagc", async (program: string) => {
      const { text, isError } = await tool.execute({ program });
      if (isError) throw new Error(text);
    }),
    "the AI SDK tool": entrant("dagc", (program: string) =>
      aiSdkTool.execute?.({ program }, { toolCallId: "1", messages: [] }),
    ),
  };
  const chains = (count: number, runs: typeof LONG) =>
    source.inputs(`a chain of ${count.toLocaleString("en-US")}`, runs, () =>
      chainProgram(count).replace('"1"', `"${source.seed()}"`),
    );
  const powers = source.inputs("1,000 powers", LONG, () =>
    lines(1_000, () => `store(power(create("${source.seed()}.7"), create("1.3")));`),
  );
  const waits = source.inputs("100 waits of 50 ms", LONG, () => lines(100, () => 'store(wait(create("50")));'));

  const rows: Row[] = [];
  for (const [name, ours] of Object.entries(interfaces)) {
    for (const programs of [chains(3, SHORT), chains(source.scaled(3_000), LONG)]) {
      rows.push(...(await compare(name, programs, [ours, ours === library ? peer : undefined])));
    }
  }
  for (const programs of [powers, waits]) rows.push(...(await compare("`run`", programs, [library, peer])));
  return [{ caption: "Compiling and running a program from its source.", rows }];
};
