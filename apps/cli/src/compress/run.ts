import { availableParallelism, devNull } from "node:os";
import { type CompressOptions, readPayload } from "@dagc/core";
import { rewriteWith } from "../intake/rewrite.js";
import { Pool } from "./pool.js";
import { Summary } from "./summary.js";

interface Flags {
  output?: string;
  explain?: boolean;
  jobs?: number;
}

const COLUMNS_WITHOUT_TERMINAL = 120;

export async function runCompress(files: string[], options: CompressOptions, flags: Flags): Promise<void> {
  const { stdout, stderr } = process;
  // A wrong format is named once, and not for each conversation.
  readPayload([], options);
  const explain = flags.explain === true;
  const colour = stderr.isTTY && stderr.hasColors();
  const task = { options, explain, colour, columns: stderr.columns || COLUMNS_WITHOUT_TERMINAL };
  const pool = new Pool(task, flags.jobs ?? availableParallelism());
  const summary = new Summary();
  let written: boolean;
  try {
    written = await rewriteWith(files, pool, {
      // On a terminal, the result would push its explanation off the screen.
      output: flags.output ?? (explain && stdout.isTTY ? devNull : undefined),
      onNote(note) {
        summary.add(note);
        return note.explanation;
      },
    });
  } finally {
    pool.close();
  }
  if (written && summary.conversations > 0) console.error(String(summary));
}
