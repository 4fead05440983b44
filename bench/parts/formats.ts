import { compressAny, readPayload } from "@dagc/core";
import { WRITTEN_FORMATS, writeAs } from "@dagc/core/testing";
import type { Part } from "../bench.js";
import { parsedAfresh, SIZES } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import { duration, median } from "../method/figures.js";
import { entrant, given, race } from "../method/race.js";
import type { Cells } from "../method/table.js";

const JOBS: Record<string, (request: object) => unknown> = {
  compressAny: (request) => compressAny(request),
  readPayload: (request) => readPayload(request),
};

export const run: Part = async ({ source }) => {
  const rows = WRITTEN_FORMATS.map((format): Cells => ({ Format: format }));
  for (const [job, work] of Object.entries(JOBS)) {
    for (const size of SIZES) {
      // Each format goes first once, since the first to see a history fills the token counter's cache for the rest.
      const histories = source.histories({ ...size, warmUps: size.warmUps >> 1, timed: WRITTEN_FORMATS.length });
      const entrants = WRITTEN_FORMATS.map((format) =>
        given((history: Message[]) => parsedAfresh(writeAs(format, history)), entrant(format, work)),
      );
      for (const [at, { samples }] of (await race(histories, entrants)).entries()) {
        rows[at][`\`${job}\`, ${histories.label}`] = duration(median(samples.map(({ ms }) => ms)));
      }
    }
  }
  return [{ caption: "The same histories in each format.", rows: rows.map((cells) => ({ cells })) }];
};
