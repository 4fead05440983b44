import { type Entry, type Ledger, parseRunMark, referenceNote, runMark, transcriptOf } from "@dagc/core/engine";
import type { ViewMessage } from "@dagc/types";
import { referenceOf } from "../originals/reference.js";
import type { Chapter, Outbox, Source } from "./outbox.js";

interface Remembered {
  message: ViewMessage;
  source: Source;
}

/** The mark that is being sent for a run, without its reference. */
function markOf(run: readonly Entry[], { sent }: Outbox): string {
  const [first, last] = [run[0].index, run[run.length - 1].index];
  const standing = run.find(({ index }) => sent[index].edit?.mark)?.index ?? last + 1;
  const closing = [...(sent[first - 1]?.edit?.parts?.values() ?? [])].at(-1)?.split("\n").at(-1);
  const mark = parseRunMark(sent[standing].edit?.mark ?? closing ?? "");
  return mark ? runMark(mark.turns, mark.listing) : "";
}

function chaptersOf(sources: readonly Source[], history: readonly ViewMessage[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const { first, end, chapters: earlier } of sources) {
    const open = chapters.at(-1);
    if (earlier) chapters.push(...earlier);
    else if (open?.reference === "") open.end = end;
    else chapters.push({ reference: "", first, end });
  }
  for (const chapter of chapters)
    chapter.reference ||= referenceOf(transcriptOf(history.slice(chapter.first, chapter.end)));
  return chapters;
}

function standIn(run: readonly Entry[], outbox: Outbox, history: readonly ViewMessage[]): Remembered {
  const sources = run.map(({ index }) => outbox.sources[index]);
  const { host } = sources[run.findIndex(({ source }) => source === "assistant")];
  const chapters = chaptersOf(sources, history);
  const contents = chapters.map(
    ({ reference, first, end }) => `[messages ${first}-${end - 1}; ${referenceNote(reference)}]`,
  );
  const parts = [
    { kind: "text", text: markOf(run, outbox) },
    { kind: "opaque", text: contents.join("\n") },
  ] as const;
  return {
    message: { role: "assistant", parts, origin: run[0].message.origin },
    source: { first: sources[0].first, end: sources[sources.length - 1].end, host, chapters },
  };
}

/** The messages that a session goes on with once it lets go of the removed ones. Each run becomes its mark. */
export function withoutRemoved({ entries }: Ledger, outbox: Outbox, history: readonly ViewMessage[]): Remembered[] {
  const remembered: Remembered[] = [];
  let run: Entry[] = [];
  for (const entry of entries) {
    if (!outbox.open[entry.turn.index]) {
      run.push(entry);
      continue;
    }
    if (run.length > 0) remembered.push(standIn(run, outbox, history));
    run = [];
    remembered.push({ message: entry.message, source: outbox.sources[entry.index] });
  }
  return remembered;
}
