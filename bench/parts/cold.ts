import { join } from "node:path";
import type { Bench, Part } from "../bench.js";
import { textsOf } from "../inputs/ruler.js";
import { LARGE, SMALL } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import type { Entrant } from "../method/race.js";
import { compare } from "../method/rows.js";
import type { PeerKey } from "../peers/python.js";
import { evaluate } from "../programs/run.js";

const RUNS = { warmUps: 0, timed: 3 };

/** `call` is source that imports a library and calls it on `input`. */
function inNode(
  bench: Bench,
  name: string,
  call: string,
  reshape: (history: Message[]) => unknown,
): Entrant<Message[]> {
  const source = `
    import { readFileSync } from "node:fs";
    const input = JSON.parse(readFileSync(process.argv[1], "utf8"));
    const started = performance.now();
    ${call}
    console.log(performance.now() - started);`;
  return {
    name,
    goal: 1,
    async run(history) {
      const folder = bench.folder({ "input.json": JSON.stringify(reshape(history)) });
      return { ms: evaluate<number>(source, join(folder, "input.json")), result: undefined };
    },
  };
}

async function inPython(bench: Bench, key: PeerKey): Promise<Entrant<Message[]> | undefined> {
  // This first start also lets Python write its bytecode.
  const first = await bench.python(key);
  return (
    first && {
      name: first.name,
      goal: 1,
      async run(history) {
        const { loadMs, call } = (await bench.python(key)) ?? first;
        return { ms: loadMs + (await call("compress", history)).ms, result: undefined };
      },
    }
  );
}

export const run: Part = async (bench) => {
  const ours = inNode(bench, "dagc", '(await import("@dagc/core")).compress(input);', (history) => history);
  const count = `
    const [{ Tiktoken }, ranks] = [await import("js-tiktoken/lite"), await import("js-tiktoken/ranks/o200k_base")];
    const encoding = new Tiktoken(ranks.default);
    for (const text of input) encoding.encode(text, [], []);`;
  const counter = inNode(bench, `${bench.npm("js-tiktoken")}'s count`, count, textsOf);
  const [pythonDagc, headroom] = [await inPython(bench, "dagc"), await inPython(bench, "headroom-ai")];
  const rows = [
    ...(await compare("compress", bench.source.histories({ ...SMALL, ...RUNS }), [ours, pythonDagc, headroom])),
    ...(await compare("compress", bench.source.histories({ ...LARGE, ...RUNS }), [ours, headroom, counter])),
  ];
  return [{ caption: "A new process's imports and first call, without the start of Node or Python.", rows }];
};
