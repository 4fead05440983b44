/** Text that the engine may shorten. */
export interface TextPart {
  kind: "text";
  text: string;
}

/** A tool call. It stays as it is, or goes with its whole round. */
export interface CallPart {
  kind: "call";
  id: string;
  name: string;
  /** The arguments as the model wrote them, usually JSON. */
  arguments: string;
}

/** An image, audio or a file. An old image in a tool result may give way to a mark. */
export interface MediaPart {
  kind: "media";
  image: boolean;
  /** An estimate: media is never counted as text. */
  tokens: number;
  /** Its URL or base64 text, so that a store can keep it when it gives way to a mark. */
  data?: string;
}

/** The model's own reasoning. It is never edited. */
export interface ReasoningPart {
  kind: "reasoning";
  /** The readable text, without signatures or encrypted content. */
  text: string;
}

/** Anything else that the model reads. It is counted and never edited. */
export interface OpaquePart {
  kind: "opaque";
  text: string;
}

export type ViewPart = TextPart | CallPart | MediaPart | ReasoningPart | OpaquePart;

export type Role = "instruction" | "user" | "assistant" | "tool";

/**
 * One speaker's turn. A model's reasoning, text and calls are one assistant message, and each tool result is one
 * tool message, however the native format groups them. A message must read the same whatever follows it.
 */
export interface ViewMessage {
  role: Role;
  parts: readonly ViewPart[];
  /** Where its first native item stands in the payload's list. */
  origin: number;
  /** The speaker's name, or the tool's. */
  name?: string;
  /** For a tool message: the call that it answers. */
  callId?: string;
  isError?: boolean;
  /** The provider needs this message to stay, and with it its round. Its text parts may still shrink. */
  pinned?: boolean;
}

export interface ToolDefinition {
  name: string;
  /** What the model reads of the tool: its name, description and schema. */
  text: string;
}

/** How the provider caches this request's prefix. */
export type Caching = "none" | "automatic" | "five-minutes" | "one-hour";

/** A payload as the engine sees it, whatever its format. */
export interface View {
  messages: readonly ViewMessage[];
  /** Instructions that stand outside the list of messages. */
  instructions?: readonly string[];
  tools?: readonly ToolDefinition[];
  model?: string;
  /** The most output that the request asks for, in tokens. */
  reservedOutputTokens?: number;
  /** Left out when the payload does not tell. */
  caching?: Caching;
  /** The start of the history is on the provider's server, so no message may be removed. */
  historyOnServer?: boolean;
  /** An edit invalidates all reasoning after it, which must then be dropped. */
  reasoningBoundToPrefix?: boolean;
}
