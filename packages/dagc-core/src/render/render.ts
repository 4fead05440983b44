import type { MessageEdit } from "@dagc/types";
import type { Entry, Passage, Turn } from "../link/model.js";
import { reencodedMark, referenceNote, runMark } from "../marks.js";
import type { Selection } from "../select/selection.js";
import { FRAMING_TOKENS } from "../tokens/view-tokens.js";
import { listingsOf } from "../verify/listings.js";
import { canCarryNote, noteCarrier } from "./note-carrier.js";
import { passageText } from "./passage-text.js";
import { transcriptOf } from "./transcript.js";

export interface MarkStyle {
  /** Names an original, so that its mark can be used to fetch it back. */
  referenceOf?: (original: string) => string;
  recallTool?: string;
  /** Goes in one mark. */
  note?: string;
}

/** How one message is sent. */
export interface Sent {
  edit?: MessageEdit;
  tokens: number;
  /** What its marks stand for, by reference. */
  originals?: Map<string, string>;
}

/** Turns a selection into an edit for each message of the turns from `firstTurn` on. */
export function render(selection: Selection, style: MarkStyle, firstTurn = 0): Map<Entry, Sent> {
  const { turns, settings } = selection.ledger;
  const { counter } = settings;
  const listingOf = listingsOf(selection);
  const sent = new Map<Entry, Sent>();
  const partsOf = new Map<Sent, Map<number, string>>();
  let note = style.note;
  const carrier = note === undefined ? undefined : noteCarrier(selection, firstTurn);

  function takeNote(passage?: Passage): string[] {
    if (carrier && passage !== carrier) return [];
    const notes = note ? [note] : [];
    note = undefined;
    return notes;
  }

  function referenceNotes(holder: Sent, original: () => string, known?: string): string[] {
    let reference = known;
    if (!reference && style.referenceOf) {
      const text = original();
      reference = style.referenceOf(text);
      holder.originals = (holder.originals ?? new Map()).set(reference, text);
    }
    return reference ? [referenceNote(reference, style.recallTool)] : [];
  }

  function setPart(holder: Sent, part: number, text: string, tokenChange: number): void {
    const parts = partsOf.get(holder) ?? new Map<number, string>();
    partsOf.set(holder, parts.set(part, text));
    holder.edit = { ...holder.edit, parts };
    holder.tokens += tokenChange;
  }

  function renderPassage(passage: Passage, holder: Sent): void {
    const firstCut = selection.isWhole(passage)
      ? undefined
      : passage.blocks.find(({ index }) => !selection.kept[index]);
    if (firstCut) {
      if (passage.blocks.every(({ index, kind }) => selection.kept[index] || kind === "gap")) return;
      const known = passage.ownsReference || !style.referenceOf ? passage.reference : undefined;
      const notes = [
        ...(canCarryNote(firstCut) ? takeNote(passage) : []),
        ...referenceNotes(holder, () => passage.original, known),
      ];
      // The line numbers of earlier marks count in the first original, not in the one that a new reference names.
      const isRenamed = style.referenceOf && !known && passage.blocks.some(({ kind }) => kind === "gap");
      const text = passageText(isRenamed ? { ...passage, numbered: false } : passage, selection.kept, notes);
      setPart(holder, passage.part, text, counter.count(text) - passage.originalTokens);
    } else if (passage.reencoded && !selection.exact.has(passage)) {
      setPart(holder, passage.part, passage.text, passage.tokens - passage.originalTokens);
    }
  }

  /** The mark joins an assistant message beside the run. Without one it stands alone, so that speakers still alternate. */
  function renderRun(run: Turn[], before: Entry | undefined, after: Entry): void {
    const entries = run.flatMap((turn) => turn.entries);
    for (const entry of entries) sent.set(entry, { edit: { remove: true }, tokens: 0 });
    const closingText = before?.source === "assistant" && !before.turn.acts ? before.passages.at(-1) : undefined;
    const joinsAfter = after.source === "assistant";
    const host = joinsAfter ? after : (closingText?.entry ?? entries.find(({ source }) => source === "assistant"));
    const holder = sent.get(host ?? after) ?? { tokens: after.tokens };
    const mark = runMark(
      run.reduce((sum, turn) => sum + 1 + turn.earlierTurns, 0),
      listingOf(run),
      [...takeNote(), ...referenceNotes(holder, () => transcriptOf(entries.map(({ message }) => message)))],
    );

    if (closingText && !joinsAfter) {
      const text = holder.edit?.parts?.get(closingText.part) ?? closingText.original;
      setPart(holder, closingText.part, `${text}\n${mark}`, counter.count(`${text}\n${mark}`) - counter.count(text));
    } else {
      const opensText = joinsAfter && after.passages.some(({ kind }) => kind === "text");
      holder.edit = { ...holder.edit, mark };
      holder.tokens += counter.count(opensText ? `${mark}\n` : mark) + (joinsAfter ? 0 : FRAMING_TOKENS);
      if (joinsAfter) sent.set(after, holder);
    }
  }

  let run: Turn[] = [];
  for (const turn of turns.slice(firstTurn)) {
    if (!selection.open[turn.index]) {
      run.push(turn);
      continue;
    }
    if (run.length > 0) renderRun(run, turns[run[0].index - 1]?.entries.at(-1), turn.entries[0]);
    run = [];
    for (const entry of turn.entries) {
      const holder = sent.get(entry) ?? { tokens: entry.tokens };
      sent.set(entry, holder);
      for (const passage of entry.passages) renderPassage(passage, holder);
    }
  }
  const holder = [...sent.values()].find(({ edit }) => edit?.parts);
  const [part, text] = [...(holder?.edit?.parts ?? [])][0] ?? [];
  if (note && holder && part !== undefined && text) {
    const noted = `${text}\n${reencodedMark(note)}`;
    setPart(holder, part, noted, counter.count(noted) - counter.count(text));
  }
  return sent;
}
