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

export function envelopeOf(payload: unknown): Envelope | undefined {
  if (Array.isArray(payload)) return { body: {}, items: payload, wrap: (items) => items };
  if (!isRecord(payload)) return undefined;
  const short = shortForm(payload);
  if (short) return short;
  const keys = LIST_KEYS.filter((name) => Array.isArray(payload[name]));
  const key = keys.find((name) => itemsOf(payload[name]).length > 0) ?? keys[0];
  if (key) return { body: payload, key, items: itemsOf(payload[key]), wrap: (items) => ({ ...payload, [key]: items }) };
  if (!MESSAGE_KEYS.some((name) => name in payload)) return undefined;
  return { body: {}, items: [payload], wrap: ([item]) => item ?? payload };
}

export const someItem = ({ items }: Envelope, test: (item: Native) => unknown): boolean =>
  items.some((item) => isRecord(item) && test(item));

export const someBlock = (envelope: Envelope, test: (block: Native) => unknown): boolean =>
  someItem(envelope, ({ content }) => itemsOf(content).some((block) => isRecord(block) && test(block)));
