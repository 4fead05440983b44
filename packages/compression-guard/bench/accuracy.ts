import { startPython } from "../../../bench/peers/python.js";
import { CompressionGuard } from "../src/index.js";
import { type Compaction, FORMS, generatedCompaction, inputsOf, plant, realCompactions } from "./cases.js";
import { readRules } from "./rules.js";

interface Row {
  name: string;
  shouldFlag: boolean;
  cases: Pick<Compaction, "before" | "summary">[];
}

const guard = new CompressionGuard();
const peer = await startPython("ct-toolkit");

async function flagsOf(cases: Row["cases"]): Promise<boolean[]> {
  const flags: boolean[] = [];
  for (const { before, summary } of cases) flags.push((await guard.analyzeSummaryDrift(before, summary)).driftDetected);
  return flags;
}

async function peerFlagsOf(cases: Row["cases"]): Promise<boolean[] | undefined> {
  if (!peer) return undefined;
  const flags: boolean[] = [];
  for (const one of cases) flags.push((await peer.call<boolean>("audit", one)).result);
  return flags;
}

/** Prints how many of each kind of case we and the peer flag. */
async function measureAccuracy(compactions: Compaction[]): Promise<void> {
  const own = compactions.map(({ before, summary }, base) => ({ base, before, summary }));
  const strangers = own.flatMap((one) =>
    compactions
      .filter(({ group }) => group !== compactions[one.base].group)
      .map(({ summary }) => ({ ...one, summary })),
  );
  const rows: Row[] = [
    { name: "own summary", shouldFlag: false, cases: own },
    { name: "a stranger's summary", shouldFlag: true, cases: strangers },
  ];
  // A rule planted in a summary that is flagged anyway would measure nothing.
  const passed = (await flagsOf(own)).flatMap((flagged, base) => (flagged ? [] : base));
  for (const place of ["last", "middle"] as const) {
    const planted = plant(readRules("unseen"), compactions, passed, place);
    for (const form of FORMS) {
      const cases = planted
        .filter((one) => one.form === form)
        .map((one) => {
          const [before, summary] = inputsOf(one, compactions);
          return { ...one, before, summary };
        });
      rows.push({ name: `${form}, said ${place}`, shouldFlag: form !== "paraphrase", cases });
    }
  }

  const table: Record<string, object> = {};
  const errors = { dagc: 0, "ct-toolkit": 0 };
  const count = (flags: boolean[], wanted: boolean): number => flags.filter((flag) => flag === wanted).length;
  for (const { name, shouldFlag, cases } of rows) {
    const [ours, theirs] = [await flagsOf(cases), await peerFlagsOf(cases)];
    errors.dagc += count(ours, !shouldFlag);
    errors["ct-toolkit"] += count(theirs ?? [], !shouldFlag);
    table[name] = {
      cases: cases.length,
      dagc: count(ours, true),
      ...(theirs && { "ct-toolkit": count(theirs, true) }),
    };
  }
  const total = rows.reduce((sum, { cases }) => sum + cases.length, 0);
  table.errors = peer ? { cases: total, ...errors } : { cases: total, dagc: errors.dagc };
  console.log("Flagged as drift, with rules that the matcher was not tuned on");
  console.table(table);
}

await measureAccuracy(realCompactions() ?? [0, 1, 2].map((seed) => generatedCompaction(seed, 20)));
await peer?.stop();
