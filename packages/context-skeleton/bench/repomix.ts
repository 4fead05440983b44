import { countTokens } from "@dagc/core";
import { Bench } from "../../../bench/bench.js";
import { percent } from "../../../bench/method/figures.js";
import { DAGC, REPOMIX, runProgram } from "../../../bench/programs/run.js";
import type { Subject } from "./subjects.js";

const PROGRAMS = { dagc: [DAGC, "skeleton", ".", "--depth", "1"], repomix: REPOMIX };

/** The size of `dagc skeleton --depth 1` beside Repomix's output, as a share of the source. */
export async function compareWithRepomix(subjects: readonly Subject[]): Promise<void> {
  const bench = new Bench();
  const rows: Record<string, object> = {};
  for (const { name, files } of subjects) {
    const source = files.map(({ content }) => content).join("");
    const cwd = bench.folder(Object.fromEntries(files.map(({ id, content }) => [id, content])));
    for (const [tool, args] of Object.entries(PROGRAMS)) {
      const output = runProgram(args, { cwd });
      rows[`${name}, ${tool}`] = {
        bytes: percent(Buffer.byteLength(output) / Buffer.byteLength(source)),
        tokens: percent(countTokens(output) / countTokens(source)),
      };
    }
  }
  await bench.close();
  console.table(rows);
}
