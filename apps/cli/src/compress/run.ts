import { availableParallelism, devNull } from "node:os";
import { causeOf, reportFailure } from "@dagc/app-kit/failure";
import { type CompressOptions, readPayload } from "@dagc/core";
import { Progress } from "../intake/progress.js";
import { writeOutput } from "../output.js";
import { destinationsOf } from "./destinations.js";
import { type Done, inOrder } from "./in-order.js";
import { laidOut } from "./layout.js";
import { Pool } from "./pool.js";
import { Summary } from "./summary.js";

interface Flags {
  output?: string;
  explain?: boolean;
  jobs?: number;
}

const COLUMNS_WITHOUT_TERMINAL = 120;

/** Tells of each conversation on standard error, and adds it to the summary. */
async function* reported(all: AsyncIterable<Done>, summary: Summary, progress: Progress): AsyncIterable<Done> {
  for await (const done of all) {
    const { result, faults } = done.outcome;
    if (result) summary.add(result.figures);
    if (result?.explanation || faults.length > 0) progress.clear();
    if (result?.explanation) console.error(result.explanation);
    for (const fault of faults) reportFailure(fault);
    progress.advance(done.piece);
    yield done;
  }
}

export async function runCompress(files: string[], options: CompressOptions, flags: Flags): Promise<void> {
  const { stdout, stderr } = process;
  // A wrong format is named once, and not for each conversation.
  readPayload([], options);
  // On a terminal, the result would push its explanation off the screen.
  const destinations = destinationsOf(files, flags.output ?? (flags.explain && stdout.isTTY ? devNull : undefined));
  const display = { colour: stderr.isTTY && stderr.hasColors(), columns: stderr.columns || COLUMNS_WITHOUT_TERMINAL };
  const pool = new Pool(
    { options, display: flags.explain ? display : undefined },
    flags.jobs ?? availableParallelism(),
  );
  const summary = new Summary();
  const progress = new Progress();
  let written = false;
  for (const { files: inputs, output } of destinations) {
    try {
      const done = reported(inOrder(inputs, pool), summary, progress);
      await writeOutput(laidOut(done, inputs.length === 1), output).finally(() => progress.clear());
      written = true;
    } catch (error) {
      reportFailure(causeOf(error));
    }
  }
  pool.close();
  if (written && summary.conversations > 0) console.error(String(summary));
}
