import type { Role, ViewPart } from "@dagc/types";
import type { Native } from "../native.js";

/** A native block or field, and what the model reads of it. */
export interface Leaf {
  native: unknown;
  /** Left out when the model reads nothing, as with a cache point or an empty text. */
  part?: ViewPart;
  /** The native form with this text in place of the part. */
  rewrite?(text: string): unknown;
  /** Set when it is a field of its message and not a block of the content. */
  field?: string;
  pinned?: boolean;
  cacheMark?: Native;
  /** Reasoning that Anthropic signed. */
  signed?: boolean;
  /** The provider stored it in sequence with its neighbours, so nothing may be put between them. */
  tied?: boolean;
}

/** A native message or item. A tool result inside a message is a turn too. */
export interface Turn {
  native: unknown;
  role: Role;
  blocks: readonly Block[];
  /** The native form with these blocks in place of its own. */
  rebuild(blocks: readonly Block[]): unknown;
  /** A new native block of text. Left out when the turn cannot hold one. */
  textBlock?(text: string): unknown;
  name?: string;
  /** Set on a tool result. Empty when the format pairs results with calls by name and order. */
  callId?: string;
  isError?: boolean;
  pinned?: boolean;
  /** It is valid only right after the message before it. */
  pinsPrevious?: boolean;
  cacheMark?: Native;
}

export type Block = Leaf | Turn;

export const isTurn = (block: Block): block is Turn => "blocks" in block;

export const partOf = (block: Block): ViewPart | undefined => (block as Leaf).part;
