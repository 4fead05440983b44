import { CompressionGuard } from "../src/index.js";
import { type Compaction, FORMS, inputsOf, type Message, plant } from "./cases.js";
import { type PeerCase, runPeer } from "./peer.js";
import { readRules } from "./rules.js";

interface Row {
  name: string;
  shouldFlag: boolean;
  cases: (PeerCase & { before: Message[] })[];
}

const guard = new CompressionGuard();

async function flagsOf(cases: Row["cases"]): Promise<boolean[]> {
  const flags: boolean[] = [];
  for (const { before, summary } of cases) flags.push((await guard.analyzeSummaryDrift(before, summary)).driftDetected);
  return flags;
}

/** Prints how many of each kind of case we and the peer flag. */
export async function measureAccuracy(compactions: Compaction[]): Promise<void> {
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

  const peer = runPeer(
    compactions,
    rows.flatMap(({ cases }) => cases.map(({ before: _, ...rest }) => rest)),
  );
  const table: Record<string, object> = {};
  const errors = { dagc: 0, "ct-toolkit": 0 };
  const count = (flags: boolean[], wanted: boolean): number => flags.filter((flag) => flag === wanted).length;
  for (const { name, shouldFlag, cases } of rows) {
    const [ours, theirs] = [await flagsOf(cases), peer?.flags.splice(0, cases.length)];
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
  if (peer) console.log(`ct-toolkit took ${peer.ms.toFixed(1)} ms of CPU an audit`);
}
