import { isRecord, tryParse } from "@dagc/app-kit/json";
import { createDecoder } from "../http/decode.js";
import type { Headers } from "../http/headers.js";

/** Tokens as the provider reports them. The cache figures are parts of `input`. */
export interface Usage {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  /** The part of `cacheWrite` that went to the one-hour cache. */
  cacheWriteHour: number;
  output: number;
}

type Fields = Record<string, unknown>;

/** A reply or an event larger than this, such as an image, is not searched for its usage. */
const MAX_KEPT_CHARACTERS = 8 * 2 ** 20;

const at = (value: unknown, key: string): unknown => (isRecord(value) ? value[key] : undefined);
const firstCount = (...values: unknown[]): number =>
  values.find((value): value is number => Number.isSafeInteger(value) && (value as number) > 0) ?? 0;

function normalise(fields: Fields): Usage | undefined {
  const details = fields.prompt_tokens_details ?? fields.input_tokens_details;
  const cacheRead = firstCount(
    fields.cache_read_input_tokens,
    at(details, "cached_tokens"),
    fields.cachedContentTokenCount,
    fields.prompt_cache_hit_tokens,
  );
  const cacheWrite = firstCount(fields.cache_creation_input_tokens, at(details, "cache_write_tokens"));
  // Anthropic's `input_tokens` leaves out the cache. OpenAI's, which comes with details, does not.
  const input =
    firstCount(fields.prompt_tokens, fields.promptTokenCount) ||
    firstCount(fields.input_tokens) + (details ? 0 : cacheRead + cacheWrite);
  if (input === 0 || cacheRead + cacheWrite > input) return undefined;
  return {
    input,
    cacheRead,
    cacheWrite,
    cacheWriteHour: Math.min(cacheWrite, firstCount(at(fields.cache_creation, "ephemeral_1h_input_tokens"))),
    output:
      firstCount(fields.output_tokens, fields.completion_tokens, fields.candidatesTokenCount) +
      firstCount(fields.thoughtsTokenCount),
  };
}

/** Finds the usage in a copy of a reply: JSON, a JSON array of chunks, or server-sent events. */
export function watchUsage(headers: Headers): { write(chunk: Uint8Array): void; end(): Promise<Usage | undefined> } {
  const fields: Fields = {};
  const text = new TextDecoder();
  // Some backends stream events without saying so, hence the test of the first character.
  let isJson: boolean | undefined;
  let kept = "";

  function take(json: string): void {
    if (!json.includes('"usage')) return;
    // Text that was cut short or is not JSON is for the client to judge.
    for (const event of [tryParse(json)].flat()) {
      const holder = at(event, "response") ?? at(event, "message");
      const usage = at(event, "usage") ?? at(event, "usageMetadata") ?? at(holder, "usage");
      // A later event may give only some of the figures.
      if (isRecord(usage)) for (const key in usage) fields[key] = usage[key] ?? fields[key];
    }
  }

  const takeLine = (line: string): void => take(line.startsWith("data:") ? line.slice("data:".length) : line);

  const decoder = createDecoder(headers["content-encoding"], (bytes) => {
    const piece = text.decode(bytes, { stream: true });
    if (isJson === undefined && piece.trim()) isJson = /^\s*[[{]/.test(piece);
    const lines = isJson ? [piece] : piece.split("\n");
    lines[0] = kept + lines[0];
    kept = lines.pop() as string;
    lines.forEach(takeLine);
    if (kept.length > MAX_KEPT_CHARACTERS) kept = "";
  });

  return {
    write: decoder.write,
    async end() {
      // A stream that was cut off may still have told its input tokens.
      await decoder.end().catch(() => {});
      takeLine(kept);
      return normalise(fields);
    },
  };
}
