import type { Role, View, ViewMessage } from "@dagc/types";
import type { Native } from "../native.js";
import type { Envelope } from "./envelope.js";
import type { Turn } from "./turn.js";

/** What a request holds beside its messages, still in native form. */
export interface Request extends Pick<View, "model" | "reservedOutputTokens" | "historyOnServer" | "caching"> {
  /** A string, or blocks of text. */
  instructions?: unknown;
  tools?: readonly unknown[];
  /** Anthropic's `thinking` setting. */
  thinking?: unknown;
  cacheMark?: unknown;
}

/** A format whose history is a list of items. Grouping, pairing and editing are the same for all of them. */
export interface ListFormat {
  name: string;
  recognises(envelope: Envelope): boolean;
  /** Gives nothing for an item that is no part of the conversation. */
  turn(item: unknown, envelope: Envelope): Turn | undefined;
  /** `caching` is what holds when the request has no cache marks. */
  request(envelope: Envelope): Request;
  /** A plain assistant item with this text, in the manner of the assistant item `like`. */
  plain(text: string, like: Native): unknown;
  /** Whether an assistant item carries on the assistant message before it. */
  continues?(turn: Turn, open: ViewMessage, previous: Turn): boolean;
  /** Roles of which two items may not stand side by side. */
  merges?: readonly Role[];
  /** The blocks that stand for a block of text with a cache mark. */
  withCacheMark?(block: unknown, mark: Native): unknown[];
  /** Repairs what points at removed items. */
  relink?(items: unknown[], origins: readonly number[], envelope: Envelope): unknown[];
}
