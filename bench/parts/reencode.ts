import { densify } from "@dagc/core/engine";
import type { Part } from "../bench.js";
import { jsonResultsOf } from "../inputs/results.js";
import { removal, tokensOf } from "../inputs/ruler.js";
import { LARGE, SIZES } from "../inputs/source.js";
import { sum } from "../method/figures.js";
import { entrant, reshaped } from "../method/race.js";
import { compare, type Row } from "../method/rows.js";
import { asToon } from "../peers/toon.js";

const RECORDED_RUNS = 30;
/** With fewer, a set is no test of JSON. */
const LEAST_RESULTS = 100;

const sizeOf = (texts: string[]): number => sum(texts.map(tokensOf));

export const run: Part = async (bench) => {
  const { source } = bench;
  const entrants = [
    entrant("dagc", (texts: string[]) => texts.map((text) => densify(text)?.text ?? text)),
    entrant(bench.npm("@toon-format/toon"), (texts: string[]) => texts.map(asToon), 1),
  ];
  const generated = SIZES.map((size) => source.histories(size, "support"));
  const rows: Row[] = [];
  for (const histories of [...generated, ...source.recorded(LARGE.tokens, RECORDED_RUNS)]) {
    const results = reshaped(histories, jsonResultsOf);
    if (results.timed.flat().length < source.runs(LEAST_RESULTS)) continue;
    const more = removal(results.timed.map(sizeOf), sizeOf);
    rows.push(...(await compare("JSON results", results, entrants, { more })));
  }
  return [{ caption: "The lossless re-encoding of all of a history's JSON results.", rows }];
};
