import { countTokens, readPayload } from "@dagc/core";
import type { CallPart, Reading, ReadOptions, Tokenizer, ViewMessage, ViewPart } from "@dagc/types";
import { LRUCache } from "lru-cache";
import { sum } from "./stats/summary.js";
import { Passage } from "./text/passage.js";

/** What `maxTokens` counts for a message's role and delimiters. */
const FRAMING_TOKENS = 3;
/** Replay reads each message again at every later turn. This holds several of the longest histories that fit a model. */
const CACHED_CHARS = 16_000_000;

export interface Message extends Pick<ViewMessage, "role" | "parts" | "origin" | "callId" | "pinned"> {
  /** All that the model reads of it, calls included. */
  passage: Passage;
  /** Its text parts alone. */
  prose: string;
  calls: CallPart[];
  tokens: number;
}

/** A payload as the metrics see it. Instructions and tool definitions outside the list are `preamble`. */
export interface Transcript {
  payload: unknown;
  reading: Reading;
  format: NonNullable<ReadOptions["format"]>;
  preamble: Message[];
  messages: Message[];
}

export const tokensOf = (messages: readonly Message[]): number => sum(messages.map(({ tokens }) => tokens));
export const allMessages = ({ preamble, messages }: Transcript): Message[] => [...preamble, ...messages];
export const instructionsOf = (transcript: Transcript): Message[] =>
  allMessages(transcript).filter(({ role }) => role === "instruction");
/** What a compressor may shrink: everything but the instructions. */
export const conversationOf = ({ messages }: Transcript): Message[] =>
  messages.filter(({ role }) => role !== "instruction");
/** What the agent was told or shown, as against what it wrote. */
export const isObserved = ({ role }: Message): boolean => role === "user" || role === "tool";

function textOf(part: ViewPart): string {
  if (part.kind === "media") return "";
  return part.kind === "call" ? `\n${part.name} ${part.arguments}` : part.text;
}

/** Reads payloads of any format, and remembers the work done on texts that it has met. */
export class Reader {
  readonly #tokenizer: Tokenizer | undefined;
  readonly #known = new LRUCache<string, { passage: Passage; tokens?: number }>({
    maxSize: CACHED_CHARS,
    sizeCalculation: (_, text) => text.length + 100,
    memoMethod: (text) => ({ passage: new Passage(text) }),
  });

  constructor(tokenizer?: Tokenizer) {
    this.#tokenizer = tokenizer;
  }

  count(text: string): number {
    const known = this.#known.memo(text);
    known.tokens ??= countTokens(text, this.#tokenizer);
    return known.tokens;
  }

  read(payload: unknown, format?: ReadOptions["format"]): Transcript {
    const reading = readPayload(payload, { format });
    const outside = (text: string, framing: number): Message =>
      this.#message({ role: "instruction", origin: -1, parts: [{ kind: "text", text }] }, framing);
    return {
      payload,
      reading,
      format: format ?? reading.format,
      preamble: [
        ...(reading.tools ?? []).map(({ text }) => outside(text, 0)),
        ...(reading.instructions ?? []).map((text) => outside(text, FRAMING_TOKENS)),
      ],
      messages: reading.messages.map((message) => this.#message(message, FRAMING_TOKENS)),
    };
  }

  #message({ role, parts, origin, callId, pinned }: ViewMessage, framing: number): Message {
    const texts = parts.map(textOf);
    return {
      role,
      parts,
      origin,
      callId,
      pinned,
      passage: this.#known.memo(texts.join("\n")).passage,
      prose: texts.filter((_, at) => parts[at].kind === "text").join("\n"),
      calls: parts.filter((part) => part.kind === "call"),
      tokens: framing + sum(parts.map((part, at) => (part.kind === "media" ? part.tokens : this.count(texts[at])))),
    };
  }
}

/** What `sent` holds besides the instructions of `original`. Text added to the instructions is not free. */
export function beyondInstructions(sent: Transcript, original: Transcript): Message[] {
  const given = new Set(instructionsOf(original).map(({ passage }) => passage.raw));
  return allMessages(sent).filter(({ role, passage }) => role !== "instruction" || !given.has(passage.raw));
}
