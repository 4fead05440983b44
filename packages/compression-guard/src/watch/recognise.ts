import type { ViewMessage } from "@dagc/types";
import { addedInstructionLines, lostInstructions } from "./change.js";
import { announcesSummary } from "./summary-cue.js";
import { callsOf, sharedStart, type Transcript, textOf } from "./transcript.js";

/** Shorter messages, such as "yes, go ahead", recur between conversations. */
const TELLING_LENGTH = 24;
/** Shorter ids, such as `call_1`, are counters and not random. */
const TELLING_ID_LENGTH = 12;
/** Words in a row that a summary must share with a message to count as quoting it. */
const QUOTE_WORDS = 5;
/** How many such runs make a quotation more than a turn of phrase. */
const FEWEST_QUOTES = 3;
const QUOTED_LENGTH = 2_000;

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

/** The one conversation that a request is a rewrite of. Nothing when the evidence fits none, or several. */
export function findRewritten<Shadow extends Transcript>(request: Transcript, shadows: Shadow[]): Shadow | undefined {
  const [first, ...rest] = request.messages;
  const opening = first && rest.length === 0 && !announcesSummary(textOf(first));
  if (opening && !request.instructions.some(({ text }) => text.split("\n").some(announcesSummary))) return undefined;
  const candidates = shadows.filter(({ messages }) => messages.length > 1);
  const matches = [...bySurvivors(request, candidates)];
  if (matches.length === 0) matches.push(...byQuotes(request, candidates));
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
    const newest = shadow.messages.findLast((message) => signatureOf(message) !== undefined);
    if (!newest || !signatures.has(signatureOf(newest))) continue;
    if (!hasStranger(request, shadow, shared, signatureOf(newest)) && !lostInstructions(shadow, request)) yield shadow;
  }
}

/** Whether, before the surviving message, the user says something that this conversation's user never did. */
function hasStranger(request: Transcript, shadow: Transcript, from: number, survivor: string | undefined): boolean {
  const said = shadow.messages.filter(({ role }) => role === "user").map(textOf);
  const end = request.messages.findLastIndex((message) => signatureOf(message) === survivor);
  return request.messages.slice(from, Math.max(from, end)).some((message) => {
    const text = textOf(message);
    if (message.role !== "user" || announcesSummary(text)) return false;
    const kept = text.replace(/\s*(?:\[|…|\.\.\.).*/s, "");
    return !said.some((own) => own.startsWith(kept));
  });
}

function* byQuotes<Shadow extends Transcript>(request: Transcript, shadows: Shadow[]): Generator<Shadow> {
  const summaries = request.messages.filter(({ role }) => role !== "tool").map(textOf);
  const quoted = new Set(summaries.filter(announcesSummary).flatMap(runsOf));
  for (const shadow of shadows) {
    const added = addedInstructionLines(shadow, request);
    const inInstructions = new Set(added.some(announcesSummary) ? added.flatMap(runsOf) : []);
    if (quoted.size + inInstructions.size === 0 || lostInstructions(shadow, request)) continue;
    const shared = sharedStart(shadow.messages, request.messages);
    const said = shadow.messages.slice(shared).filter(({ role }) => role === "user");
    const own = said.map(textOf).filter((text) => !announcesSummary(text));
    const runs = new Set(own.flatMap((text) => runsOf(text.slice(0, QUOTED_LENGTH))));
    if ([...runs].filter((run) => quoted.has(run) || inInstructions.has(run)).length >= FEWEST_QUOTES) yield shadow;
  }
}

function runsOf(text: string): string[] {
  const words = text.toLowerCase().match(/\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? [];
  return words.slice(QUOTE_WORDS - 1).map((_, at) => words.slice(at, at + QUOTE_WORDS).join(" "));
}
