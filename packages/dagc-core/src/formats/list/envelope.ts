import { fieldsOf, isRecord, itemsOf, type Native } from "../native.js";

/** A payload's list of items, and the way to put a new list in its place. */
export interface Envelope {
  /** The object around the list. It has no fields when the list is bare. */
  body: Native;
  /** The field that holds the list. */
  key?: string;
  items: readonly unknown[];
  wrap(items: unknown[]): unknown;
}

const REQUEST_KEYS = ["messages", "input", "contents", "prompt"];
const TRACE_KEYS = ["trace", "conversation", "conversations", "turns", "history", "trajectory", "dialogue", "chat"];
const LIST_KEYS = [...REQUEST_KEYS, ...TRACE_KEYS];
/** Where batch files and gateways keep a request. */
const WRAPPER_KEYS = ["body", "params", "request"];
/** One of these makes an object a message. */
const MESSAGE_KEYS = ["role", "type", "from", "speaker", "sender", "author", "lc", "parts"];

/** A request that gives its one user message in short form. That is the task, which is never edited. */
function shortForm(body: Native): Envelope | undefined {
  const only = (key: string, item: unknown): Envelope => ({ body, key, items: [item], wrap: () => ({ ...body }) });
  const { contents } = body;
  if (contents !== undefined && (typeof contents === "string" || isRecord(contents) || isPartList(contents))) {
    const parts = [contents].flat().map((part) => (typeof part === "string" ? { text: part } : part));
    return only("contents", "parts" in fieldsOf(contents) ? contents : { role: "user", parts });
  }
  const isRequest = body.model || body.modelSettings || body.previous_response_id || body.instructions;
  if (!isRequest || LIST_KEYS.some((name) => Array.isArray(body[name]))) return undefined;
  const key = ["input", "prompt"].find((name) => typeof body[name] === "string");
  return key === undefined ? undefined : only(key, { role: "user", content: body[key] });
}

const isPartList = (contents: unknown): boolean =>
  itemsOf(contents).length > 0 &&
  itemsOf(contents).every((part) => !("parts" in fieldsOf(part) || "role" in fieldsOf(part)));

function requestEnvelope(body: Native): Envelope | undefined {
  const keys = LIST_KEYS.filter((name) => Array.isArray(body[name]));
  const key = keys.find((name) => itemsOf(body[name]).length > 0) ?? keys[0];
  const whole = key
    ? { body, key, items: itemsOf(body[key]), wrap: (items: unknown[]) => ({ ...body, [key]: items }) }
    : undefined;
  return shortForm(body) ?? whole;
}

function wrappedEnvelope(wrapper: Native): Envelope | undefined {
  for (const key of WRAPPER_KEYS) {
    const inner = requestEnvelope(fieldsOf(wrapper[key]));
    if (inner) return { ...inner, wrap: (items) => ({ ...wrapper, [key]: inner.wrap(items) }) };
  }
  return undefined;
}

export function envelopeOf(payload: unknown): Envelope | undefined {
  if (Array.isArray(payload)) return { body: {}, items: payload, wrap: (items) => items };
  if (!isRecord(payload)) return undefined;
  const envelope = requestEnvelope(payload) ?? wrappedEnvelope(payload);
  if (envelope || !MESSAGE_KEYS.some((name) => name in payload)) return envelope;
  return { body: {}, items: [payload], wrap: ([item]) => item ?? payload };
}

/** Whether a value is a whole conversation, and not one message or record of one. */
export const isConversation = (value: unknown): boolean =>
  Array.isArray(value) ? typeof value[0] !== "string" : envelopeOf(value)?.key !== undefined;

export const someItem = ({ items }: Envelope, test: (item: Native) => unknown): boolean =>
  items.some((item) => isRecord(item) && test(item));

export const someBlock = (envelope: Envelope, test: (block: Native) => unknown): boolean =>
  someItem(envelope, ({ content }) => itemsOf(content).some((block) => isRecord(block) && test(block)));
