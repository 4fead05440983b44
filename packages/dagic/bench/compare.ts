// Runs generated programs here and in the Python package, and fails on any difference that the docs do not list.

import { startPython } from "../../../bench/peers/python.js";
import { CompileError, RunError } from "../src/index.js";
import { createHost } from "../src/testing/host.js";
import { generateProgram } from "../src/testing/programs.js";

interface Outcome {
  verdict: "invalid" | "failed" | "ran";
  stored?: unknown[];
  error?: CompileError | RunError;
}

const peer = await startPython("dagic");
if (!peer) throw new Error("Set DAGC_PYTHON to an interpreter that has the dagic package.");
const { dagic, stored } = createHost();

async function runHere(source: string): Promise<Outcome> {
  stored.length = 0;
  try {
    await dagic.run(source);
    return { verdict: "ran", stored };
  } catch (error) {
    if (error instanceof CompileError) return { verdict: "invalid", error };
    if (error instanceof RunError) return { verdict: "failed", error };
    throw error;
  }
}

/** Exact to the bit, and the same for a float from either side. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "number") return Object.is(value, -0) ? "-0" : String(value);
  const { float } = value as { float: string };
  return float.includes("j") ? float : canonical(Number(float.replace("inf", "Infinity")));
}

/** Terminals that do not depend on each other have no order. */
function summary({ verdict, stored = [] }: Outcome): string {
  return `${verdict} ${stored.map(canonical).sort()}`;
}

function classify(source: string, ours: Outcome, theirs: Outcome): string | undefined {
  if (summary(ours) === summary(theirs)) return `same: ${ours.verdict}`;
  const { error } = ours;
  if (error instanceof CompileError && error.diagnostics.every(({ code }) => code === "UNUSED_VALUE")) {
    return "deliberate: a value that nothing consumes";
  }
  if (theirs.verdict === "ran" && error?.message.includes("no real fractional power"))
    return "deliberate: a complex power";
  const [here, there] = [ours, theirs].map((outcome) =>
    summary(outcome).replace(/\d+\.\d{12,}/g, (it) => Number(it).toPrecision(15)),
  );
  return source.includes("power") && here === there ? "deliberate: a power's last digit" : undefined;
}

const counts = new Map<string, number>();
const total = Number(process.argv[2] ?? 20_000);
for (let seed = 0; seed < total; seed++) {
  const source = generateProgram(seed, { damaged: seed % 2 === 1 });
  const [ours, { result: theirs }] = await Promise.all([runHere(source), peer.call<Outcome>("judge", source)]);
  const kind = classify(source, ours, theirs) ?? "unexplained";
  counts.set(kind, (counts.get(kind) ?? 0) + 1);
  if (kind === "unexplained") {
    console.log(`seed ${seed}: ${JSON.stringify(source)}\n  ours:   ${summary(ours)}\n  Python: ${summary(theirs)}`);
    process.exitCode = 1;
  }
}
await peer.stop();
console.table(Object.fromEntries([...counts].sort()));
