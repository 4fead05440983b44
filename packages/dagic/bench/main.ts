// Times compiling and running from source, in turns with the Python package if DAGC_PYTHON is set.
import { createHost } from "../src/testing/host.js";
import { chainProgram } from "../src/testing/programs.js";
import { startPeer } from "./peer.js";

const ROUNDS = 5;
/** Long enough for the clock, and short enough to fall between other work on the machine. */
const ROUND_MS = 100;

const repeat = (count: number, statement: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => statement(index)).join("\n");

const CASES: { name: string; source: string; oursOnly?: boolean }[] = [
  {
    name: "3 statements",
    source: 'result = add(create("1"), create("2"));\nstore(result);\nprint(join(["Hello", "World!"], " "));',
  },
  { name: "chain of 100", source: chainProgram(100) },
  { name: "chain of 10,000", source: chainProgram(10_000) },
  { name: "5,000 async branches", source: repeat(5000, (index) => `print(unpack(pack("item ${index}")));`) },
  {
    name: "1,000 fractional powers",
    source: repeat(1000, (index) => `store(power(create("${index}.7"), create("1.3")));`),
  },
  { name: "100 waits of 50 ms", source: repeat(100, () => 'store(wait(create("50")));') },
  { name: "chain of 100,000", source: chainProgram(100_000), oursOnly: true },
];

const { dagic, stored } = createHost();
const peer = startPeer();

async function timeHere(source: string, repeats: number): Promise<number> {
  stored.length = 0;
  const start = performance.now();
  for (let count = 0; count < repeats; count++) await dagic.run(source);
  return (performance.now() - start) / repeats;
}

const repeatsFor = (best: number): number => Math.max(1, Math.round(ROUND_MS / best));
const round = (value: number): number => Number(value.toPrecision(3));

const rows: Record<string, object> = {};
for (const { name, source, oursOnly } of CASES) {
  let ours = Number.POSITIVE_INFINITY;
  let theirs = Number.POSITIVE_INFINITY;
  const rival = oursOnly ? undefined : peer;
  for (let count = 0; count < ROUNDS; count++) {
    ours = Math.min(ours, await timeHere(source, repeatsFor(ours)));
    if (rival) theirs = Math.min(theirs, (await rival.ask<{ ms: number }>({ source, repeats: repeatsFor(theirs) })).ms);
  }
  rows[name] = { "ours, ms": round(ours), ...(rival && { "Python, ms": round(theirs), ratio: round(theirs / ours) }) };
}
peer?.close();
console.table(rows);
