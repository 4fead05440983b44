/** A request that carries a conversation, about to be sent. */
export interface ModelRequest {
  api: "chat-completions" | "responses" | "messages";
  /** The JSON body. It shares objects with the caller's arguments, so it must not be mutated. */
  body: Readonly<Record<string, unknown>>;
  /** The request only asks how many tokens the body has. No model runs. */
  countOnly: boolean;
}

/** What to do with one request. A reply that the caller parses alone, from `asResponse()`, is not seen. */
export interface Interception {
  /** Sent in place of the request's body. */
  body?: unknown;
  /** When the call fails, gives a body to try once more, or nothing to let the error stand. */
  retryWith?(error: unknown): unknown;
  /** Keeps an event of a stream from the caller, who did not ask for it. */
  hides?(event: unknown): boolean;
  /** Sees the parsed reply, or each event of a stream, before the caller does. */
  onReply?(replyOrEvent: unknown): void;
  /** Follows the last `onReply`, also when a stream fails or the caller leaves it early. */
  onEnd?(): void;
}

/** Runs once for each call, however often the SDK retries. The call waits for it, and fails if it throws. */
export type Interceptor = (request: ModelRequest) => Interception | undefined | Promise<Interception | undefined>;
