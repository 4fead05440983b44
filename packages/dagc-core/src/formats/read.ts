import { DagcError, type FormatAdapter, type Reading, type ReadOptions } from "@dagc/types";
import { agents } from "./agents.js";
import { aiSdk } from "./ai-sdk.js";
import { anthropic } from "./anthropic.js";
import { bedrock } from "./bedrock.js";
import { chatCompletions } from "./chat-completions.js";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { gemini } from "./gemini.js";
import { langChain } from "./langchain.js";
import { checkSize, LIMITS, pastLimit } from "./limits.js";
import { type Envelope, envelopeOf } from "./list/envelope.js";
import type { ListFormat } from "./list/format.js";
import { readList } from "./list/read-list.js";
import { loose } from "./loose.js";
import { describe, fieldsOf, isRecord } from "./native.js";
import { responses } from "./responses.js";

/** The first that recognises a payload reads it, so the more particular formats come first. */
const FORMATS: readonly ListFormat[] = [
  claudeCode,
  codex,
  langChain,
  gemini,
  agents,
  responses,
  aiSdk,
  bedrock,
  anthropic,
  chatCompletions,
  loose,
];
const NAMES = FORMATS.map(({ name }) => name)
  .sort()
  .join(", ");
const FIELDS_SHOWN = 5;

type NamedReading = Reading & { format: string };

function shapeOf(payload: unknown): string {
  if (Array.isArray(payload))
    return `a list that starts with ${Array.isArray(payload[0]) ? "a list" : shapeOf(payload[0])}`;
  const fields = Object.keys(fieldsOf(payload)).slice(0, FIELDS_SHOWN).map(describe);
  if (fields.length > 0) return `an object with ${fields.join(", ")}`;
  return payload === undefined ? "nothing" : describe(payload);
}

function notAHistory(payload: unknown): DagcError {
  if (typeof payload === "string") {
    const advice = "shorten a single text with compressText, or MessageCompressor from @dagc/compress-middleware";
    return new DagcError("INVALID_INPUT", `a string is not a history: ${advice}`);
  }
  const expected = `expected a list of messages, or a request that holds one, in a known format (${NAMES})`;
  return new DagcError("UNKNOWN_FORMAT", `${expected}, but found ${shapeOf(payload)}`);
}

function isPlain(item: unknown): item is { role: unknown } {
  if (!isRecord(item) || typeof item.content !== "string") return false;
  for (const key in item) if (key !== "role" && key !== "content") return false;
  return true;
}

/** Messages with only a role and a text all tell the same, so the formats are shown one for each role. */
function recognise(envelope: Envelope): ListFormat | undefined {
  const roles = new Set<unknown>();
  const items = envelope.items.filter((item) => !isPlain(item) || (!roles.has(item.role) && roles.add(item.role)));
  const telling = { ...envelope, items };
  return FORMATS.find((format) => format.recognises(telling));
}

function readBuiltIn(payload: unknown, name: unknown): NamedReading {
  const named = FORMATS.find((format) => format.name === name);
  if (name !== undefined && !named) {
    throw new DagcError("INVALID_OPTION", `format must be one of ${NAMES}, or an adapter, but is ${describe(name)}`);
  }
  const envelope = envelopeOf(payload);
  if (!envelope) throw notAHistory(payload);
  if (envelope.items.length > LIMITS.messages) throw pastLimit(LIMITS.messages, "messages in one conversation");
  const format = named ?? recognise(envelope);
  if (!format) throw notAHistory(payload);
  return { ...readList(format, envelope), format: format.name };
}

function readWith(adapter: FormatAdapter, payload: unknown): NamedReading {
  if (!adapter.recognises(payload)) {
    throw new DagcError("UNKNOWN_FORMAT", `the adapter "${adapter.name}" does not recognise ${shapeOf(payload)}`);
  }
  const reading = adapter.read(payload);
  return { ...reading, apply: (plan) => reading.apply(plan), format: adapter.name };
}

const isAdapter = (format: unknown): format is FormatAdapter =>
  isRecord(format) && typeof format.read === "function" && typeof format.recognises === "function";

/**
 * Reads a payload in any known format as a neutral view, with `apply` to edit it in its own shape.
 * @example readPayload({ contents: [{ role: "user", parts: [{ text: "Hi" }] }] }).format // "gemini"
 */
export function readPayload(payload: unknown, { format }: Pick<ReadOptions, "format"> = {}): NamedReading {
  const reading = isAdapter(format) ? readWith(format, payload) : readBuiltIn(payload, format);
  checkSize(reading);
  return reading;
}
