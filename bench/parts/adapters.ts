import { setImmediate as nextTurn } from "node:timers/promises";
import type { Part } from "../bench.js";
import { SIZES } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import { duration, median, percent, sum } from "../method/figures.js";
import { entrant, given, type Lap, race } from "../method/race.js";
import { type Row, withoutFirst } from "../method/rows.js";
import { frameworks } from "../programs/frameworks.js";
import { providerFetch } from "../programs/provider.js";

/** Enough for a median, where a framework alone can take a tenth of a second a call. */
const STEPS = 10;

const medianOf = ({ samples }: Lap): string => duration(median(samples.map(({ ms }) => ms)));
const bytesOf = ({ samples }: Lap): number => sum(samples.map(({ result }) => Number(result)));

export const run: Part = async ({ source }) => {
  const provider = providerFetch();
  const rows: Row[] = [];
  for (const size of SIZES) {
    for (const [name, { request, ...ways }] of Object.entries(frameworks(provider.fetch))) {
      const entrants = [ways.bare, ways.compressed, ways.guarded].map((send) => {
        async function call(input: unknown): Promise<number> {
          await send?.(input as never);
          // The guard works after the call has gone out, and that counts too.
          await nextTurn();
          return provider.last.length;
        }
        return send && given((history: Message[]) => request(history), entrant(name, call));
      });
      const steps = source.steps(size, STEPS);
      const [bare, compressed, guarded] = (await race(steps, entrants)).map(withoutFirst);
      const cells = {
        Framework: name,
        Input: steps.label,
        Alone: medianOf(bare),
        "With compression": medianOf(compressed),
        "Bytes removed": percent(1 - bytesOf(compressed) / bytesOf(bare)),
        "With the guard": guarded && medianOf(guarded),
      };
      rows.push({ cells });
    }
  }
  const caption =
    "A whole call through each framework, in one growing conversation, with a `fetch` that answers at once. The " +
    "Anthropic requests have no cache marks, so more of them is worth cutting.";
  return [{ caption, rows }];
};
