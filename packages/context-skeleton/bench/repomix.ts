import { join } from "node:path";
import { countTokens } from "@dagc/core";
import type { Subject } from "./subjects.js";
import { DAGC, inFolder, type Run, run } from "./workspace.js";

const ROUNDS = 3;
const OURS = [DAGC, "skeleton", ".", "--depth", "1"];
const REPOMIX = [
  join(import.meta.dirname, "../node_modules/repomix/bin/repomix.cjs"),
  ..."--compress --remove-comments --remove-empty-lines --stdout".split(" "),
];
const TWICE_IN_ONE_PROCESS = `
  import { packFragments, readFragments } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
  for (const _ of [1, 2]) {
    const started = performance.now();
    await packFragments((await readFragments(["."])).fragments, { maxDepth: 1 });
    console.log(performance.now() - started);
  }`;

/** Size and time of `dagc skeleton --depth 1` beside Repomix: the best of a few rounds, taking turns. */
export function compareWithRepomix(subjects: readonly Subject[]): void {
  const rows: Record<string, object> = {};
  const repeats: Record<string, object> = {};
  for (const { name, files } of subjects) {
    const source = files.map(({ content }) => content).join("");
    const programs = [OURS, REPOMIX, ["--input-type=module", "-e", TWICE_IN_ONE_PROCESS]];
    const rounds = inFolder(files, (folder) =>
      Array.from({ length: ROUNDS }, () => programs.map((args) => run(args, folder))),
    );
    const best = (program: number, measure: (run: Run) => number): number =>
      Number(Math.min(...rounds.map((round) => measure(round[program]))).toFixed(2));
    for (const [program, tool] of ["dagc", "repomix"].entries()) {
      const { output } = rounds[0][program];
      rows[`${name}, ${tool}`] = {
        "% of bytes": Number(((100 * Buffer.byteLength(output)) / Buffer.byteLength(source)).toFixed(1)),
        "% of tokens": Number(((100 * countTokens(output)) / countTokens(source)).toFixed(1)),
        seconds: best(program, ({ seconds }) => seconds),
        "CPU seconds": best(program, ({ cpuSeconds }) => cpuSeconds),
      };
    }
    const [first, second] = [0, 1].map((line) => best(2, ({ output }) => Number(output.split("\n")[line])));
    repeats[name] = { "first run, ms": first, "second run, ms": second, "times as fast": Math.round(first / second) };
  }
  console.table(rows);
  console.table(repeats);
}
