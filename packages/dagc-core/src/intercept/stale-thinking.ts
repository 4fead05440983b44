import { readPayload } from "../formats/read.js";

/** Whether Anthropic's error says that a signed thinking block no longer matches the messages before it. */
export function isStaleThinking(errorMessage: string): boolean {
  return errorMessage.includes("bound to a different conversation");
}

/** The payload without the model's reasoning, which a provider accepts whatever came before. */
export function withoutReasoning(payload: unknown, format: string): unknown {
  const reading = readPayload(payload, { format });
  const edits = reading.messages.flatMap(({ parts }, index) => {
    const dropped = parts.flatMap(({ kind }, at) => (kind === "reasoning" ? [[at, null] as const] : []));
    return dropped.length > 0 ? [[index, { parts: new Map(dropped) }] as const] : [];
  });
  return reading.apply(new Map(edits)).payload;
}
