import { readPayload } from "@dagc/core";
import { holdsValue } from "@dagc/core/engine";
import type { ReadOptions, ViewMessage, ViewPart } from "@dagc/types";
import { fileNameOf } from "../language/words.js";
import { compactionIn } from "./provider-compaction.js";

export interface Instruction {
  text: string;
  origin?: number;
}

/** What a model reads of a request, in no provider's format. It shares only strings with the request. */
export interface Transcript {
  instructions: Instruction[];
  messages: ViewMessage[];
  /** A window has dropped its start, so its first message is not the task. */
  startsMidway?: boolean;
}

interface Request extends Transcript {
  /** The provider holds the start of the history, so this request shows too little to compare. */
  partial: boolean;
}

export function readRequest(payload: unknown, format?: ReadOptions["format"]): Request {
  const view = readPayload(payload, { format });
  const instructions: Instruction[] = view.instructions?.map((text) => ({ text })) ?? [];
  const messages: ViewMessage[] = [];
  for (const message of view.messages) {
    if (message.role === "instruction" && !message.parts.some(compactionIn))
      instructions.push({ text: textOf(message), origin: message.origin });
    else messages.push(message);
  }
  return { instructions, messages, partial: view.historyOnServer === true };
}

export function transcriptOfText(text: string): Transcript {
  return { instructions: [], messages: [{ role: "user", parts: [{ kind: "text", text }], origin: 0 }] };
}

/** A history that was read from a file and not parsed would pass as one message of data, with nothing to lose. */
export function readTextOrRequest(given: unknown, format?: ReadOptions["format"]): Transcript {
  if (typeof given !== "string") return readRequest(given, format);
  try {
    return /"(?:role|type)"/.test(given) ? readRequest(JSON.parse(given), format) : transcriptOfText(given);
  } catch {
    return transcriptOfText(given);
  }
}

/** What the speaker said, without calls, reasoning or media. */
export function textOf({ parts }: ViewMessage): string {
  let text = "";
  for (const part of parts) if (part.kind === "text") text = text ? `${text}\n${part.text}` : part.text;
  return text;
}

function contentOf(part: ViewPart): string {
  return part.kind === "call" ? part.arguments : part.kind === "media" ? "" : part.text;
}

export function lengthOf({ instructions, messages }: Transcript): number {
  let length = 0;
  for (const { text } of instructions) length += text.length;
  for (const { parts } of messages) for (const part of parts) length += contentOf(part).length;
  return length;
}

/** Whether an id or a file's name stands anywhere in it. */
export function holds({ instructions, messages }: Transcript, value: string): boolean {
  const name = fileNameOf(value);
  return (
    messages.some(({ parts }) => parts.some((part) => holdsValue(contentOf(part), name))) ||
    instructions.some(({ text }) => holdsValue(text, name))
  );
}

export function hasCall({ parts }: ViewMessage): boolean {
  return parts.some(({ kind }) => kind === "call");
}

/** Reasoning and media are not compared: clients drop them from old turns as a matter of course. */
export function sameMessage(a: ViewMessage, b: ViewMessage): boolean {
  return a.role === b.role && a.callId === b.callId && textOf(a) === textOf(b) && callsOf(a) === callsOf(b);
}

/** Calls count by id and name, since clients write the same arguments out again with other spacing. */
export function callsOf({ parts }: ViewMessage): string {
  let calls = "";
  for (const part of parts) if (part.kind === "call") calls += `${part.id} ${part.name} `;
  return calls;
}

/** How many messages the two lists have in common at their start. */
export function sharedStart(a: readonly ViewMessage[], b: readonly ViewMessage[]): number {
  let count = 0;
  for (const message of a) {
    const other = b[count];
    if (!other || !sameMessage(message, other)) break;
    count++;
  }
  return count;
}
