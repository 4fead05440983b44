import type { ViewMessage } from "@dagc/types";
import { addedInstructionLines, lostInstructions } from "./change.js";
import { isSummaryOf, retells } from "./retelling.js";
import { announcesSummary, holdsSummaryLine } from "./summary-cue.js";
import { callsOf, sharedStart, type Transcript, textOf } from "./transcript.js";

/** Shorter messages, such as "yes, go ahead", recur between conversations. */
const TELLING_LENGTH = 24;
/** Shorter ids, such as `call_1`, are counters and not random. */
const TELLING_ID_LENGTH = 12;
/** Testing a summary means reading a conversation, so only this many of the most recent are tried. */
const MOST_SUMMARISED = 64;
/** Where a shortened text stops being the original. */
const CUT_MARK = /\[|…|\.\.\./;

/** The conversation that a request extends or repeats: the longest one that it starts with. */
export function findGrown<Shadow extends Transcript>(request: Transcript, shadows: Shadow[]): Shadow | undefined {
  const starts = shadows.filter(
    ({ messages }) =>
      messages.length <= request.messages.length && sharedStart(messages, request.messages) === messages.length,
  );
  starts.sort((a, b) => b.messages.length - a.messages.length);
  // Two agents can be given the same opening message, but do not go on to hold the same conversation.
  return starts.find((shadow) => shadow.messages.length > 2 || !lostInstructions(shadow, request));
}

/** A first message with no summary in sight starts a conversation. */
export function isOpening({ instructions, messages }: Transcript): boolean {
  if (messages.length > 1 || messages.some((message) => announcesSummary(textOf(message)))) return false;
  return !instructions.some(({ text }) => holdsSummaryLine(text));
}

/** The one conversation that a request is a rewrite of. Nothing when the evidence fits none, or several. */
export function findRewritten<Shadow extends Transcript>(request: Transcript, shadows: Shadow[]): Shadow | undefined {
  const candidates = shadows.filter(({ messages }) => messages.length > 1);
  const matches = [...bySurvivors(request, candidates)];
  if (matches.length === 0) matches.push(...bySummary(request, candidates.slice(0, MOST_SUMMARISED)));
  return matches.length === 1 ? matches[0] : undefined;
}

/** What identifies a message even after its text was shortened, unless it could be anyone's. */
function signatureOf(message: ViewMessage): string | undefined {
  const call = message.parts.find((part) => part.kind === "call");
  if (call) return call.id.length >= TELLING_ID_LENGTH ? call.id : callsOf(message) + call.arguments;
  const text = textOf(message);
  return message.role !== "tool" && text.length >= TELLING_LENGTH ? text : undefined;
}

function* bySurvivors<Shadow extends Transcript>(request: Transcript, shadows: Shadow[]): Generator<Shadow> {
  const signatures = new Set(request.messages.map(signatureOf));
  signatures.delete(undefined);
  for (const shadow of shadows) {
    // A shared start may be a template. Compression keeps the newest messages, so those are the evidence.
    const shared = sharedStart(shadow.messages, request.messages);
    const at = shadow.messages.findLastIndex((message) => signatureOf(message) !== undefined);
    const newest = shadow.messages[at];
    if (!newest || !signatures.has(signatureOf(newest))) continue;
    if (at < shared && (shadow.messages[shared]?.callId?.length ?? 0) < TELLING_ID_LENGTH) continue;
    if (!hasStranger(request, shadow, shared, signatureOf(newest)) && !lostInstructions(shadow, request)) yield shadow;
  }
}

/** Whether, before the surviving message, something is said that is neither this conversation's nor a summary of it. */
function hasStranger(request: Transcript, shadow: Transcript, from: number, survivor: string | undefined): boolean {
  const said = shadow.messages.filter(({ role }) => role !== "tool").map(textOf);
  const end = request.messages.findLastIndex((message) => signatureOf(message) === survivor);
  const spoken = request.messages.slice(from, Math.max(from, end)).filter(({ role }) => role !== "tool");
  return spoken.map(textOf).some((text, at) => {
    const [kept] = text.split(CUT_MARK, 1);
    if (said.some((own) => own.startsWith(kept.trim()))) return false;
    return !announcesSummary(text) && !(at === 0 && retells(text, shadow.messages));
  });
}

function* bySummary<Shadow extends Transcript>(request: Transcript, shadows: Shadow[]): Generator<Shadow> {
  const spoken = request.messages
    .filter(({ role }) => role !== "tool")
    .map(textOf)
    .find(announcesSummary);
  const isSummarised = spoken === undefined ? undefined : isSummaryOf(spoken);
  for (const shadow of shadows) {
    const added = isSummarised ? [] : addedInstructionLines(shadow, request);
    const fits = isSummarised ?? (added.some(announcesSummary) ? isSummaryOf(added.join("\n")) : undefined);
    // A conversation that has this very summary already goes on from it, and is not what it summarises.
    if (shadow.messages.some((message) => textOf(message) === spoken)) continue;
    if (fits?.(shadow) && !lostInstructions(shadow, request)) yield shadow;
  }
}
