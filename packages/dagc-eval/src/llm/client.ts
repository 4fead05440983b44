import { check, checkOptions, DagcError, EXPECT } from "@dagc/types";
import { parseJson } from "../text/json.js";

/** A model that answers one prompt with text. */
export interface LlmClient {
  complete(request: { instructions: string; prompt: string }): Promise<string>;
}

export interface ClientOptions {
  model: string;
  apiKey?: string;
  /** As the provider's own SDK takes it. */
  baseURL?: string;
}

/** Listing a long history's decisions takes minutes. */
const TIMEOUT_MS = 600_000;
/** Anthropic demands a limit. This one holds several hundred decisions. */
const MAX_OUTPUT_TOKENS = 16_000;

async function post<T>(
  baseURL: string,
  path: string,
  headers: Record<string, string>,
  body: object,
): Promise<T | undefined> {
  const url = `${baseURL.replace(/\/$/, "")}${path}`;
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
    // A redirect would carry the key to another host.
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause: Error) => {
    throw new DagcError("LLM_FAILED", `no answer from ${url}: ${(cause.cause as Error)?.message ?? cause.message}`, {
      cause,
    });
  });
  const text = await response.text();
  if (!response.ok) throw new DagcError("LLM_FAILED", `${url} answered ${response.status}: ${text.slice(0, 300)}`);
  return parseJson(text) as T | undefined;
}

/** A misspelt `baseURL` would send the history, and the key, to the default provider. */
function checked(options: ClientOptions): ClientOptions {
  checkOptions(options, { model: EXPECT.anything, apiKey: EXPECT.string, baseURL: EXPECT.name });
  check("model", options.model, EXPECT.name, "INVALID_OPTION");
  return options;
}

/** For OpenAI's Chat Completions API, and for servers that copy it. */
export function openAIClient(options: ClientOptions): LlmClient {
  const { model, apiKey, baseURL = "https://api.openai.com/v1" } = checked(options);
  return {
    async complete({ instructions, prompt }) {
      const messages = [
        { role: "system", content: instructions },
        { role: "user", content: prompt },
      ];
      const reply = await post<{ choices?: { message?: { content?: string } }[] }>(
        baseURL,
        "/chat/completions",
        apiKey ? { authorization: `Bearer ${apiKey}` } : {},
        { model, messages },
      );
      return reply?.choices?.[0]?.message?.content ?? "";
    },
  };
}

/** For Anthropic's Messages API. */
export function anthropicClient(options: ClientOptions): LlmClient {
  const { model, apiKey, baseURL = "https://api.anthropic.com" } = checked(options);
  return {
    async complete({ instructions, prompt }) {
      const reply = await post<{ content?: { text?: string }[] }>(
        baseURL,
        "/v1/messages",
        { "anthropic-version": "2023-06-01", ...(apiKey ? { "x-api-key": apiKey } : {}) },
        { model, max_tokens: MAX_OUTPUT_TOKENS, system: instructions, messages: [{ role: "user", content: prompt }] },
      );
      return reply?.content?.map(({ text }) => text ?? "").join("") ?? "";
    },
  };
}
