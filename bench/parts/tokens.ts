import { isDeepStrictEqual } from "node:util";
import { countTokens } from "@dagc/core";
import { countTokens as countWithGptTokenizer } from "gpt-tokenizer/encoding/o200k_base";
import type { Part } from "../bench.js";
import { AS_PLAIN_TEXT, textsOf } from "../inputs/ruler.js";
import { LARGE, SMALL } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import { entrant, type Inputs, race, reshaped } from "../method/race.js";
import { type Row, rowsOf } from "../method/rows.js";
import { countWithJsTiktoken } from "../peers/js-tiktoken.js";

const counter = (name: string, count: (text: string) => number) =>
  entrant(name, (texts: string[]) => texts.map((text) => count(text)), 1);

export const run: Part = async (bench) => {
  const { source } = bench;
  const entrants = [
    counter("dagc", countTokens),
    counter(bench.npm("gpt-tokenizer"), (text) => countWithGptTokenizer(text, AS_PLAIN_TEXT)),
    counter(bench.npm("js-tiktoken"), countWithJsTiktoken),
    (await bench.python("tiktoken"))?.entrant<string[]>("count"),
  ];
  const cases: [string, Inputs<Message[]>][] = [
    ["generated", source.histories(SMALL)],
    ["generated", source.histories(LARGE)],
    ["generated Chinese", source.histories(SMALL, "chinese")],
    ["recorded", source.longRecorded(LARGE.tokens)],
  ];
  const rows: Row[] = [];
  for (const [name, histories] of cases.filter(([, { timed }]) => timed.length > 0)) {
    const laps = await race(reshaped(histories, textsOf), entrants);
    const counts = laps.map(({ samples }) => samples.map(({ result }) => result));
    const other = laps.find((_, at) => !isDeepStrictEqual(counts[at], counts[0]));
    if (other) throw new Error(`${other.name} and dagc count the ${name} histories differently`);
    rows.push(...rowsOf(name, histories.label, laps));
  }
  return [
    { caption: "`countTokens` on each text of a history. The part fails if any count differs from a peer's.", rows },
  ];
};
