import type { MessageEdit, ViewMessage } from "@dagc/types";
import { readPayload } from "../formats/read.js";
import type { FormatOption } from "./extract.js";
import { candidatesIn, type RationaleCandidate } from "./rationale.js";
import { showsIn } from "./shown.js";

export interface RationaleStub extends RationaleCandidate {
  text: string;
  /** The message of the compressed history that now holds it. */
  hostIndex: number;
}

const FINGERPRINT_CHARS = 24;

const fingerprintOf = ({ role, parts, callId }: ViewMessage): string => {
  const call = parts.find((part) => part.kind === "call");
  const text = parts.find((part) => part.kind === "text")?.text.slice(0, FINGERPRINT_CHARS);
  return `${role} ${callId ?? call?.id ?? text}`;
};

/** Where each compressed message stood in the original. One that is not recognised follows the one before it. */
function placesOf(compressed: readonly ViewMessage[], original: readonly ViewMessage[]): number[] {
  const origins = new Map<string, number[]>();
  for (const message of original) {
    const key = fingerprintOf(message);
    (origins.get(key) ?? origins.set(key, []).get(key))?.push(message.origin);
  }
  let place = -1;
  return compressed.map((message) => {
    place = origins.get(fingerprintOf(message))?.find((origin) => origin > place) ?? place + 1;
    return place;
  });
}

/**
 * Puts the ruled-out options of `original` back into a history that something else compressed. Each becomes a
 * bracketed note in the nearest assistant message, or in the nearest user message if none is left.
 * @example const { messages, report } = injectRationaleStubs(summarised, history);
 */
export function injectRationaleStubs<Message>(
  compressed: readonly Message[],
  original: readonly unknown[],
  options?: FormatOption,
): { messages: Message[]; report: { stubsAdded: number; stubs: RationaleStub[] } } {
  const before = readPayload(original, options);
  const after = readPayload(compressed, options);
  const shows = showsIn(after);
  const places = placesOf(after.messages, before.messages);
  const indexesOf = (role: string): number[] =>
    [...after.messages.keys()].filter((at) => after.messages[at].role === role);
  const assistants = indexesOf("assistant");
  const users = indexesOf("user").filter((at) => after.messages[at].parts.some(({ kind }) => kind === "text"));
  const hosts = assistants.length > 0 ? assistants : users;

  const notes = new Map<number, Set<string>>();
  const stubs = candidatesIn(before).flatMap((candidate): RationaleStub[] => {
    if (hosts.length === 0 || (shows(candidate.alternative) && shows(candidate.reason))) return [];
    const host = hosts.find((at) => places[at] >= candidate.messageIndex) ?? hosts[hosts.length - 1];
    const byUser = before.messages.some(({ origin, role }) => origin === candidate.messageIndex && role === "user");
    const text = `[${byUser ? "the user" : "the assistant"} ruled out ${candidate.alternative}: ${candidate.reason}]`;
    if (notes.get(host)?.has(text)) return [];
    notes.set(host, (notes.get(host) ?? new Set<string>()).add(text));
    return [{ ...candidate, text, hostIndex: after.messages[host].origin }];
  });

  const editFor = ({ role, parts }: ViewMessage, note: string): MessageEdit => {
    const at = parts.findLastIndex(({ kind }) => kind === "text");
    const part = parts[at];
    return role === "assistant" || part.kind !== "text"
      ? { mark: note }
      : { parts: new Map([[at, `${part.text}\n${note}`]]) };
  };
  const plan = new Map([...notes].map(([at, texts]) => [at, editFor(after.messages[at], [...texts].join("\n"))]));
  return { messages: after.apply(plan).payload as Message[], report: { stubsAdded: stubs.length, stubs } };
}
