import type { Interception } from "./interceptor.js";

/** The SDKs' `Stream`. Iterating, `tee` and `toReadableStream` all read through `iterator`. */
export interface EventStream {
  iterator(): AsyncIterator<unknown>;
}

/**
 * Shows the interception each event as the response's body is read. The parsed stream would not do, since Anthropic's
 * tool runner parses the response anew. The response stays the same object, as the SDKs key state on it.
 */
export function watchBody(response: Response, { onReply, onEnd }: Interception): void {
  const source = response.body as AsyncIterable<Uint8Array> | null;
  if (!source) return;
  const decoder = new TextDecoder();
  async function* watched(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let open = "";
    try {
      for await (const chunk of chunks) {
        const lines = decoder.decode(chunk, { stream: true }).split("\n");
        lines[0] = open + lines[0];
        open = lines.pop() ?? "";
        for (const event of lines.flatMap(eventIn)) onReply?.(event);
        yield chunk;
      }
    } finally {
      onEnd?.();
    }
  }
  const chunks = watched(source);
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: async () => void (await chunks.return(undefined)),
    },
    // Nothing is read before the caller asks, so `response.text()` still finds the body unlocked.
    { highWaterMark: 0 },
  );
  Object.defineProperty(response, "body", { value: body, configurable: true });
}

/** Data that is not JSON is left for the SDK to judge. */
function eventIn(line: string): unknown[] {
  try {
    return line.startsWith("data:") ? [JSON.parse(line.slice("data:".length))] : [];
  } catch {
    return [];
  }
}

export function hideEvents(stream: EventStream, hides: (event: unknown) => boolean): void {
  const events = { [Symbol.asyncIterator]: stream.iterator.bind(stream) };
  stream.iterator = async function* () {
    for await (const event of events) if (!hides(event)) yield event;
  };
}
