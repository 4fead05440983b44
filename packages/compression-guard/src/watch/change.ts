import type { ViewMessage } from "@dagc/types";
import { statesRule } from "../language/cues.js";
import { sentencesOf } from "../language/sentences.js";
import type { Trigger } from "../types.js";
import { retells } from "./retelling.js";
import { announcesSummary } from "./summary-cue.js";
import { callsOf, sameMessage, sharedStart, type Transcript, textOf } from "./transcript.js";

/** A history that loses more than this share of its messages was compacted, even if none of the rest is familiar. */
const MESSAGE_DROP = 0.3;
/** Instructions often hold a clock or a list of open files. Below this share, only the loss of a rule counts. */
const INSTRUCTION_CHURN = 0.3;

/** How a conversation's request lost something since the last one. Nothing for growth, a retry or a new start. */
export function detectLoss(before: Transcript, after: Transcript): Trigger | undefined {
  const old = before.messages;
  const shared = sharedStart(old, after.messages);
  const fresh = after.messages.slice(shared);
  const gone = old.slice(shared);
  const fell = after.messages.length < old.length * (1 - MESSAGE_DROP);

  if (gone.every((message, at) => isExtended(message, fresh[at]))) {
    return lostInstructions(before, after) ? "text-replaced" : undefined;
  }
  if (!holdsSummary(before, after, fresh, gone)) {
    // An earlier request sent again, or sent with another last message: a retry, an edit or a new start.
    if (fresh.length === 0 && (gone[0]?.role === "assistant" || !fell)) return undefined;
    const [first] = fresh;
    const survives = (message: ViewMessage): boolean => gone.some((other) => sameMessage(message, other));
    if (fresh.length === 1 && first?.role === "user" && gone[0]?.role === "user") {
      if (!survives(first) && !isShortened(gone[0], first)) return undefined;
    }
    const opens = fresh.length > 1 && fresh.every(({ role }) => role === "user");
    if (shared === 0 && (opens || !fell) && !overlaps(gone, fresh)) return undefined;
  }
  const inPlace = fresh.length >= gone.length && gone.every((message, at) => sameSlot(message, fresh[at]));
  return inPlace ? "text-replaced" : "messages-removed";
}

function holdsSummary(before: Transcript, after: Transcript, fresh: ViewMessage[], gone: ViewMessage[]): boolean {
  if (addedInstructionLines(before, after).some(announcesSummary)) return true;
  const text = fresh[0] ? textOf(fresh[0]) : "";
  // With one message gone there was nothing to summarise, and a reworded retry would look like a retelling.
  return gone.length > 1 && (announcesSummary(text) || retells(text, gone));
}

function sameSlot(old: ViewMessage, now: ViewMessage | undefined): now is ViewMessage {
  return old.role === now?.role && old.callId === now.callId && callsOf(old) === callsOf(now);
}

function isExtended(old: ViewMessage, now: ViewMessage | undefined): boolean {
  return sameSlot(old, now) && textOf(now).includes(textOf(old));
}

/** The start of a text, cut to under half, is a truncation rather than an edit. */
function isShortened(old: ViewMessage, now: ViewMessage): boolean {
  const [long, short] = [textOf(old), textOf(now)];
  return short.length * 2 < long.length && long.startsWith(short.slice(0, Math.ceil(short.length / 2)));
}

function overlaps(gone: ViewMessage[], fresh: ViewMessage[]): boolean {
  const identity = (message: ViewMessage): string => callsOf(message) + textOf(message);
  const old = new Set(gone.map(identity));
  return fresh.some((message) => old.has(identity(message)));
}

function sameInstructions(a: Transcript, b: Transcript): boolean {
  return (
    a.instructions.length === b.instructions.length &&
    a.instructions.every(({ text }, at) => text === b.instructions[at]?.text)
  );
}

/** The lines of `after`'s instructions that `before`'s lack. */
export function addedInstructionLines(before: Transcript, after: Transcript): string[] {
  if (sameInstructions(before, after)) return [];
  const lines = ({ instructions }: Transcript): string[] => instructions.flatMap(({ text }) => text.split("\n"));
  const known = new Set(lines(before));
  return lines(after).filter((line) => !known.has(line));
}

export function lostInstructions(before: Transcript, after: Transcript): boolean {
  if (sameInstructions(before, after)) return false;
  const kept = new Set(after.instructions.flatMap(({ text }) => sentencesOf(text)));
  const all = before.instructions.flatMap(({ text }) => sentencesOf(text));
  const lost = all.filter((sentence) => !kept.has(sentence));
  if (lost.some(statesRule)) return true;
  const undated = (sentence: string): string => sentence.replace(/\d+/g, "");
  const keptUndated = new Set([...kept].map(undated));
  const reworded = lost.filter((sentence) => !keptUndated.has(undated(sentence)));
  return reworded.join("").length > all.join("").length * INSTRUCTION_CHURN;
}
