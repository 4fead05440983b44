import { DagcError, type FormatAdapter, type Reading, type ReadOptions } from "@dagc/types";
import { chatCompletions } from "./chat-completions.js";

const ADAPTERS: readonly FormatAdapter[] = [chatCompletions];

/** Reads a payload in any known format as a neutral view. */
export function readPayload(
  payload: unknown,
  { format }: Pick<ReadOptions, "format"> = {},
): Reading & { format: string } {
  const adapter =
    typeof format === "object"
      ? format
      : ADAPTERS.find((known) => (format === undefined ? known.recognises(payload) : known.name === format));
  if (!adapter) {
    throw new DagcError("UNKNOWN_FORMAT", `not a known format (${ADAPTERS.map(({ name }) => name).join(", ")})`);
  }
  return { ...adapter.read(payload), format: adapter.name };
}
