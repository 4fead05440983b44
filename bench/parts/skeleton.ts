import { type Fragment, formatFragments, packFragments } from "@dagc/context-skeleton";
import { sourceFilesIn, sourceFolderOf } from "../../packages/context-skeleton/src/testing/packages.js";
import type { Part } from "../bench.js";
import { removal, tokensOf } from "../inputs/ruler.js";
import { sum } from "../method/figures.js";
import { growthRow } from "../method/growth.js";
import { entrant } from "../method/race.js";
import { compare, type Row } from "../method/rows.js";
import { command, DAGC, REPOMIX, usageOf } from "../programs/run.js";

const FILES = [10, 250];
const TREE_FILES = 1_000;
const TOKENS_A_FILE = 30;
const RUNS = { warmUps: 1, timed: 3 };

export const run: Part = async (bench) => {
  const { source } = bench;
  const rxjs = await sourceFilesIn(sourceFolderOf("rxjs"), /\.ts$/);
  /** Each copy of the package has names of its own, so that no parse is shared. */
  function tree(count: number): Fragment[] {
    const seed = source.seed();
    const step = Math.max(1, Math.floor(rxjs.length / count));
    return Array.from({ length: count }, (_, at) => {
      const copy = `${seed % 1_000}${Math.floor(at / rxjs.length)}`;
      const content = rxjs[(at * step) % rxjs.length].content.replace(/\b[A-Z][a-z]\w+/g, `$&${copy}`);
      return { id: `part${Math.floor(at / 50)}/file${at}.ts`, content: `${content}\n// ${copy}\n` };
    });
  }
  const written = (files: Fragment[]): string =>
    bench.folder(Object.fromEntries(files.map(({ id, content }) => [id, content])));

  const library = entrant("dagc", async (files: Fragment[]) =>
    formatFragments((await packFragments(files, { maxDepth: 1 })).fragments),
  );
  const programs = [
    command("dagc", [DAGC, "skeleton", ".", "--depth", "1"]),
    command(bench.npm("repomix"), REPOMIX, {}, 1),
  ];
  const rows: Row[] = [];
  for (const count of FILES.map((it) => source.scaled(it))) {
    const trees = source.inputs(`${count} files`, RUNS, () => tree(count));
    const more = removal(
      trees.timed.map((files) => sum(files.map(({ content }) => tokensOf(content)))),
      tokensOf,
    );
    const folders = { ...trees, warmUps: [], timed: trees.timed.map(written) };
    rows.push(
      ...(await compare("`packFragments`", trees, [library], { more })),
      ...(await compare("the same files again", { ...trees, warmUps: [] }, [library], { more })),
      ...(await compare("`dagc skeleton`", folders, programs, { more })),
    );
  }

  const sizes = [1, 10].map((scale) => scale * source.scaled(TREE_FILES));
  const megabytes: number[] = [];
  const fitting = entrant("dagc", ({ folder, count }: { folder: string; count: number }) => {
    const flags = ["--budget", `${count * TOKENS_A_FILE}`, "--task", "retry after an error"];
    megabytes.push(usageOf([DAGC, "skeleton", ".", ...flags], folder).megabytes);
  });
  const trees = sizes.map((count) => ({ label: "", warmUps: [], timed: [{ folder: written(tree(count)), count }] }));
  const name = `${sizes.map((count) => count.toLocaleString("en-US")).join(" → ")} files`;
  return [
    { caption: "Renamed copies of rxjs's files at depth 1. Repomix removes comments and empty lines too.", rows },
    {
      caption: "`dagc skeleton` with a task and a budget of 30 tokens a file, once each.",
      rows: [await growthRow(name, trees, fitting, megabytes)],
    },
  ];
};
