import { type DrrScore, scoreDrr } from "../drr/score.js";
import { type ReplayScore, scoreSteps } from "../replay/score.js";
import { confidenceInterval, type Interval } from "../stats/bootstrap.js";
import { cohensD } from "../stats/cohens-d.js";
import { ratio, sum } from "../stats/summary.js";
import { bonferroni, wilcoxon } from "../stats/wilcoxon.js";
import type { Matched, Run, Tally } from "./match.js";

/** dagc at a peer's size. The steps of one run are not independent, so intervals and tests take whole runs. */
export interface SameSize {
  stepRecall: number | null;
  /** dagc's step recall less the peer's. */
  lead: number | null;
  leadInterval: Interval | null;
  /** dagc's missed steps over the peer's. */
  missRatio: number | null;
  /** Steps that dagc lost because the peer sent less than the task and the newest call. */
  tooLarge: number;
  /** Paired Wilcoxon test, with Bonferroni's correction for the number of peers. */
  p: number | null;
  cohensD: number | null;
}

export interface Standing {
  name: string;
  source?: string;
  replay: ReplayScore;
  /** Of `replay.stepRecall`, at 95%. */
  recallInterval: Interval | null;
  /** On whole runs. */
  drr: DrrScore;
  /** Left out for dagc itself. */
  dagc?: SameSize;
}

function tallyOf({ steps }: Run): Tally {
  const needy = steps.filter(({ facts }) => facts > 0);
  return { steps: needy.length, whole: needy.filter(({ missed }) => missed.length === 0).length };
}

const recallOf = (tallies: readonly Tally[]): number =>
  sum(tallies.map(({ whole }) => whole)) / sum(tallies.map(({ steps }) => steps));

function sameSize(pairs: readonly { ours: Matched; theirs: Tally }[], peers: number, seed?: number): SameSize {
  const leadOf = (some: typeof pairs): number =>
    recallOf(some.map(({ ours }) => ours)) - recallOf(some.map(({ theirs }) => theirs));
  const [ours, theirs] = [pairs.map((pair) => pair.ours), pairs.map((pair) => pair.theirs)];
  const byRun = (tallies: readonly Tally[]): number[] => tallies.map((tally) => recallOf([tally]));
  const misses = (tallies: readonly Tally[]): number => sum(tallies.map(({ steps, whole }) => steps - whole));
  return {
    stepRecall: pairs.length > 0 ? recallOf(ours) : null,
    lead: pairs.length > 0 ? leadOf(pairs) : null,
    leadInterval: confidenceInterval(pairs, leadOf, { seed }),
    missRatio: ratio(misses(ours), misses(theirs)),
    tooLarge: sum(ours.map(({ tooLarge }) => tooLarge)),
    p: pairs.length > 1 ? bonferroni(wilcoxon(byRun(ours), byRun(theirs)).p, peers) : null,
    cohensD: cohensD(byRun(ours), byRun(theirs)),
  };
}

export function standingOf(
  { name, source }: { name: string; source?: string },
  runs: readonly Run[],
  { peers, seed }: { peers: number; seed?: number },
): Standing {
  const scored = runs.map((run) => ({ theirs: tallyOf(run), ours: run.dagc })).filter(({ theirs }) => theirs.steps > 0);
  const pairs = scored.flatMap(({ ours, theirs }) => (ours ? { ours, theirs } : []));
  return {
    name,
    source,
    replay: scoreSteps(runs.flatMap(({ steps }) => steps)),
    recallInterval: confidenceInterval(
      scored.map(({ theirs }) => theirs),
      recallOf,
      { seed },
    ),
    drr: scoreDrr(runs.map(({ drr }) => drr)),
    ...(runs.some((run) => run.dagc) ? { dagc: sameSize(pairs, peers, seed) } : {}),
  };
}
