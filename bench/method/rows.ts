import { comparison, duration, type mean, median } from "./figures.js";
import { type Entrant, type Inputs, type Lap, race, type Sample } from "./race.js";
import type { Cells } from "./table.js";

export interface Row {
  cells: Cells;
  /** What was measured against a goal. A shortfall over 1 misses it by that factor. */
  verdict?: { what: string; measured: string; goal: string; shortfall: number };
}

export interface Table {
  caption: string;
  rows: Row[];
}

export interface Reading {
  /** The median suits inputs of one size. The mean compares totals, and so counts the rare slow call. */
  average?: typeof mean;
  /** More columns, from the samples of the inputs that both sides took. */
  more?(ours: Sample[], theirs?: Sample[]): Cells;
}

/** A row for each lap after the first, which is dagc's. */
export function rowsOf(name: string, input: string, [ours, ...others]: Lap[], reading: Reading = {}): Row[] {
  if (ours.samples.length === 0) throw new Error(`there was nothing to time for ${name}`);
  const { average = median, more } = reading;
  const msOf = (samples: Sample[]): number => average(samples.map(({ ms }) => ms));
  return (others.length > 0 ? others : [undefined]).map((other) => {
    const shared = ours.samples.slice(0, other?.samples.length);
    const speed = other ? msOf(other.samples) / msOf(shared) : Number.NaN;
    const cells = {
      Case: name,
      Input: input,
      Runs: shared.length,
      dagc: duration(msOf(shared)),
      Beside: other?.name,
      "Its time": other && duration(msOf(other.samples)),
      "dagc is": other && comparison(speed),
      ...more?.(shared, other?.samples),
    };
    if (!other?.goal) return { cells };
    const { goal } = other;
    const verdict = {
      what: `${name}, ${input}, beside ${other.name}`,
      measured: comparison(speed),
      goal: comparison(goal),
      shortfall: goal / speed,
    };
    return { cells, verdict };
  });
}

/** Races dagc, which is entered first, against the others. */
export async function compare<Input>(
  name: string,
  inputs: Inputs<Input>,
  entrants: readonly (Entrant<Input> | undefined)[],
  reading?: Reading,
): Promise<Row[]> {
  return rowsOf(name, inputs.label, await race(inputs, entrants), reading);
}

/** A conversation's first request, where everything is new, is no step. */
export const withoutFirst = (lap: Lap): Lap => ({ ...lap, samples: lap.samples.slice(1) });
