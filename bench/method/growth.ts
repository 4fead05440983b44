import { duration, figure, median, times } from "./figures.js";
import { type Entrant, type Inputs, race } from "./race.js";
import type { Row } from "./rows.js";

/** Ten, and room for slower caches and garbage collection. */
const MOST_GROWTH = 15;

/** What ten times the input costs. `sizes` and `megabytes` each hold the usual size and then the larger. */
export async function growthRow<Input>(
  name: string,
  sizes: readonly Inputs<Input>[],
  ours: Entrant<Input>,
  megabytes?: readonly number[],
): Promise<Row> {
  const ms: number[] = [];
  for (const inputs of sizes) ms.push(median((await race(inputs, [ours]))[0].samples.map((sample) => sample.ms)));
  const [slower, larger] = [ms[1] / ms[0], megabytes && megabytes[1] / megabytes[0]];
  const worst = Math.max(slower, larger ?? 0);
  return {
    cells: {
      Case: name,
      Time: ms.map(duration).join(" → "),
      "Time grows": times(slower),
      Memory: megabytes?.map((size) => `${figure(size)} MB`).join(" → "),
      "Memory grows": larger && times(larger),
    },
    verdict: {
      what: `${name}, at ten times the size`,
      measured: times(worst),
      goal: `${times(MOST_GROWTH)} at most`,
      shortfall: worst / MOST_GROWTH,
    },
  };
}
