import { compress } from "@dagc/core";
import { createSession, RescueEngine } from "@dagc/rescue";
import type { Part } from "../bench.js";
import { removal, sizeOf } from "../inputs/ruler.js";
import { LARGE, parsedAfresh, SIZES, SMALL } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import { mean } from "../method/figures.js";
import { entrant, race } from "../method/race.js";
import { compare, type Row, rowsOf, withoutFirst } from "../method/rows.js";

const PYTHON_DAGC_STEPS = 8;
/** A usual step may take three JSON round trips, and catching up may take ten calls of `compress`. */
const GOALS = { roundTrip: 1 / 3, catchingUp: 1 / 10 };

export const run: Part = async (bench) => {
  const { source } = bench;
  const [pythonDagc, headroom] = [await bench.python("dagc"), await bench.python("headroom-ai")];
  const session = createSession();
  const ours = entrant("dagc", async (history: Message[]) => (await session.compress(history)).messages);
  const [usual, all, fresh]: Row[][] = [[], [], []];

  for (const size of SIZES) {
    const steps = source.steps(size);
    const laps = await race(steps, [
      ours,
      entrant("a JSON round trip", parsedAfresh, size === LARGE ? GOALS.roundTrip : undefined),
      headroom?.entrant("compress"),
      pythonDagc?.entrant("step", { takes: size === SMALL ? PYTHON_DAGC_STEPS : 0 }),
    ]);
    const [mine, roundTrip, ...peers] = laps.map(withoutFirst);
    usual.push(...rowsOf("the median step", steps.label, [mine, roundTrip]));
    const more = removal(steps.timed.slice(1).map(sizeOf), sizeOf);
    all.push(...rowsOf("the mean step", steps.label, [mine, ...peers], { average: mean, more }));
  }

  const once = entrant("`compress`", (history: Message[]) => compress(history), GOALS.catchingUp);
  const engine = new RescueEngine();
  for (const size of SIZES) {
    const rescuing = entrant("dagc", (history: Message[]) => engine.compress(history));
    fresh.push(...(await compare("a session catches up", source.histories(size), [ours, once])));
    fresh.push(...(await compare("`RescueEngine`", source.histories(size), [rescuing, once])));
  }
  return [
    {
      caption:
        "A session's steps in one growing conversation, each parsed afresh. The mean includes compactions. Here " +
        "each side has its cache of the earlier steps.",
      rows: [...usual, ...all],
    },
    { caption: "A conversation that is seen for the first time.", rows: fresh },
  ];
};
