import { compress } from "@dagc/core";
import type { Part } from "../bench.js";
import { textsOf } from "../inputs/ruler.js";
import { LARGE } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import { entrant, given } from "../method/race.js";
import { compare } from "../method/rows.js";
import { countWithJsTiktoken } from "../peers/js-tiktoken.js";

const GOAL = 2;
const WARM_UPS = 8;

export const run: Part = async (bench) => {
  const counter = entrant(
    `${bench.npm("js-tiktoken")}'s count`,
    (texts: string[]) => texts.map(countWithJsTiktoken),
    GOAL,
  );
  const entrants = [entrant("dagc", (history: Message[]) => compress(history)), given(textsOf, counter)];
  const recorded = bench.source.longRecorded(LARGE.tokens);
  const rows = [
    ...(await compare("generated", bench.source.histories({ ...LARGE, warmUps: WARM_UPS }), entrants)),
    ...(recorded.timed.length > 0 ? await compare("recorded", recorded, entrants) : []),
  ];
  return [{ caption: "`compress` on a long history, beside only counting its tokens.", rows }];
};
