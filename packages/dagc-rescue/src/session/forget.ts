import { type Entry, type Ledger, parseRunMark } from "@dagc/core/engine";
import type { ViewMessage } from "@dagc/types";
import type { Outbox, Source } from "./outbox.js";

export interface Remembered {
  message: ViewMessage;
  source: Source;
  /** It holds only the mark for a run of removed turns. */
  forgotten: boolean;
}

function markOf(run: readonly Entry[], { sent }: Outbox): string {
  const [first, last] = [run[0].index, run[run.length - 1].index];
  const standing = run.find(({ index }) => sent[index].edit?.mark)?.index ?? last + 1;
  const closing = [...(sent[first - 1]?.edit?.parts?.values() ?? [])].map((text) =>
    text?.slice(text.lastIndexOf("\n") + 1),
  );
  return sent[standing].edit?.mark ?? closing.find((line) => line && parseRunMark(line)) ?? "";
}

/** The messages that a session goes on with once it lets go of the removed ones. Each run becomes its mark. */
export function withoutRemoved({ entries }: Ledger, outbox: Outbox): Remembered[] {
  const remembered: Remembered[] = [];
  let run: Entry[] = [];
  for (const entry of entries) {
    if (!outbox.open[entry.turn.index]) {
      run.push(entry);
      continue;
    }
    if (run.length > 0) {
      const sources = run.map(({ index }) => outbox.sources[index]);
      const { host } = sources[run.findIndex(({ source }) => source === "assistant")];
      remembered.push({
        message: {
          role: "assistant",
          parts: [{ kind: "text", text: markOf(run, outbox) }],
          origin: run[0].message.origin,
        },
        source: { first: sources[0].first, end: sources[sources.length - 1].end, host },
        forgotten: true,
      });
    }
    run = [];
    remembered.push({ message: entry.message, source: outbox.sources[entry.index], forgotten: false });
  }
  return remembered;
}
