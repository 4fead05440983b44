import type { Standing } from "../compare/standing.js";
import { counted, percent, points, pValue, score, times, twoPlaces, withInterval } from "./figures.js";
import { type Section, tableOf } from "./section.js";

/** Two tables, of which the one with DRR also holds replay's step recall, and a line for each method that failed. */
export const leaderboardBlocks = (standings: readonly Standing[]): Section["blocks"] => [
  tableOf(standings, {
    Method: ({ name }) => name,
    Reduction: ({ replay }) => percent(replay.reduction),
    "Step recall": ({ replay, recallInterval }) => withInterval(percent, replay.stepRecall, recallInterval),
    "dagc at that size": ({ dagc }) => percent(dagc?.stepRecall),
    "Lead, points": ({ dagc }) => withInterval(points, dagc?.lead, dagc?.leadInterval),
    "Miss ratio": ({ dagc }) => twoPlaces(dagc?.missRatio),
    p: ({ dagc }) => pValue(dagc?.p),
    d: ({ dagc }) => twoPlaces(dagc?.cohensD),
  }),
  tableOf(standings, {
    Method: ({ name }) => name,
    Code: ({ source }) => source ?? "function",
    Bill: ({ replay }) => times(replay.bill),
    "Task kept": ({ replay }) => percent(replay.taskKept),
    Invalid: ({ replay }) => percent(replay.invalid),
    "Step recall": ({ replay }) => percent(replay.stepRecall),
    DRR: ({ drr }) => score(drr.drrSoft),
    RCI: ({ drr }) => score(drr.rci),
    "DRR's reduction": ({ drr }) => percent(drr.reduction),
  }),
  ...tooLargeLine(standings),
  ...standings.flatMap(({ name, replay }) => faultLine(name, replay)),
];

function tooLargeLine(standings: readonly Standing[]): string[] {
  const counts = standings.flatMap(({ name, dagc }) => (dagc?.tooLarge ? `${dagc.tooLarge} against ${name}` : []));
  return counts.length > 0
    ? [`Steps that dagc lost because it keeps the task and could not be as small: ${counts.join(", ")}.`]
    : [];
}

export function faultLine(name: string, { faults, requests, error }: Standing["replay"]): string[] {
  const found = Object.entries(faults).map(([fault, count]) => `${fault} (${count})`);
  if (found.length === 0) return [];
  return [
    `${name}, in ${counted(requests, "request")}: ${found.join(", ")}.${error ? ` Its first error: ${error}` : ""}`,
  ];
}
