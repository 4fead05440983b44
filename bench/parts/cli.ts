import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chainProgram } from "../../packages/dagic/src/testing/programs.js";
import type { Part } from "../bench.js";
import { truncated } from "../inputs/results.js";
import { removal, sizeOf } from "../inputs/ruler.js";
import { LARGE, SIZES, SMALL } from "../inputs/source.js";
import { type Entrant, reshaped } from "../method/race.js";
import { compare, type Row } from "../method/rows.js";
import { command, DAGC } from "../programs/run.js";

const EXAMPLE = join(import.meta.dirname, "../../docs/examples/history.json");
const GOALS = { help: 1 / 3, compress: 1 / 8 };
const STARTS = { warmUps: 1, timed: 11 };
const RUNS = { warmUps: 0, timed: 3 };
const STATEMENTS = [10, 10_000];
/** `dagc audit` exits with this when it finds drift. */
const DRIFT = 2;

const dagc = (line: string): Entrant<string> => command("dagc", [DAGC, ...line.split(" ")], { fine: [DRIFT] });
const node = (goal: number): Entrant<string> => command("`node -e 0`", ["-e", "0"], {}, goal);

export const run: Part = async (bench) => {
  const { source } = bench;
  const peer = await bench.python("dagc");
  const python = (line: string): Entrant<string> | undefined =>
    peer && command(peer.name, ["-m", "dagc.cli", ...line.split(" ")], { program: peer.python, env: peer.env }, 1);
  const rows: Row[] = [];

  const example = bench.folder({ "in.json": readFileSync(EXAMPLE, "utf8") });
  const starts = (label: string) => source.inputs(label, STARTS, () => example);
  rows.push(...(await compare("`--help`", starts(""), [dagc("--help"), node(GOALS.help)])));
  rows.push(
    ...(await compare("`compress`", starts("the docs' example"), [dagc("compress in.json"), node(GOALS.compress)])),
  );

  const commands: [ours: string, theirs?: string][] = [
    ["compress in.json", "compress in.json --target-reduction 0.5"],
    ["rescue in.json"],
    ["audit in.json cut.json"],
    ["evaluate in.json --no-baselines", "evaluate in.json --quiet"],
  ];
  for (const [ours, theirs] of commands) {
    for (const size of SIZES) {
      // It replays a request for each turn, which takes seconds.
      const timed = size === LARGE && ours.startsWith("evaluate") ? 1 : RUNS.timed;
      const histories = source.histories({ ...size, ...RUNS, timed });
      const folders = reshaped(histories, (history) =>
        bench.folder({ "in.json": JSON.stringify(history), "cut.json": JSON.stringify(truncated(history)) }),
      );
      const other = theirs && size === SMALL ? python(theirs) : undefined;
      const removed = removal(histories.timed.map(sizeOf), (output: string) => sizeOf(JSON.parse(output)));
      const reading = ours.startsWith("compress") ? { more: removed } : {};
      rows.push(...(await compare(`\`${ours.replace(/ \w+\.json/g, "")}\``, folders, [dagc(ours), other], reading)));
    }
  }

  for (const count of STATEMENTS.map((it) => source.scaled(it))) {
    const folder = bench.folder({ "in.dagic": chainProgram(count).replace("store(", "print(") });
    const folders = source.inputs(`${count.toLocaleString("en-US")} statements`, RUNS, () => folder);
    rows.push(...(await compare("`run`", folders, [dagc("run in.dagic")])));
  }
  return [{ caption: "`dagc` as a whole process. `dagc skeleton` is under [skeleton](#skeleton).", rows }];
};
