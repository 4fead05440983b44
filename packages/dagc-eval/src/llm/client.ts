import { DagcError } from "@dagc/types";
import { parseJson } from "../text/json.js";

/** A model that answers one prompt with text. */
export interface LlmClient {
  complete(request: { instructions: string; prompt: string }): Promise<string>;
}

export interface ClientOptions {
  model: string;
  apiKey?: string;
  /** As the provider's own SDK takes it. */
  baseUrl?: string;
}

/** Listing a long history's decisions takes minutes. */
const TIMEOUT_MS = 600_000;
/** Anthropic demands a limit. This one holds several hundred decisions. */
const MAX_OUTPUT_TOKENS = 16_000;

async function post<T>(
  baseUrl: string,
  path: string,
  headers: Record<string, string>,
  body: object,
): Promise<T | undefined> {
  const url = `${baseUrl.replace(/\/$/, "")}${path}`;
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

/** For OpenAI's Chat Completions API, and for servers that copy it. */
export const openAiClient = ({ model, apiKey, baseUrl = "https://api.openai.com/v1" }: ClientOptions): LlmClient => ({
  async complete({ instructions, prompt }) {
    const messages = [
      { role: "system", content: instructions },
      { role: "user", content: prompt },
    ];
    const reply = await post<{ choices?: { message?: { content?: string } }[] }>(
      baseUrl,
      "/chat/completions",
      apiKey ? { authorization: `Bearer ${apiKey}` } : {},
      { model, messages },
    );
    return reply?.choices?.[0]?.message?.content ?? "";
  },
});

/** For Anthropic's Messages API. */
export const anthropicClient = ({
  model,
  apiKey,
  baseUrl = "https://api.anthropic.com",
}: ClientOptions): LlmClient => ({
  async complete({ instructions, prompt }) {
    const reply = await post<{ content?: { text?: string }[] }>(
      baseUrl,
      "/v1/messages",
      { "anthropic-version": "2023-06-01", ...(apiKey ? { "x-api-key": apiKey } : {}) },
      { model, max_tokens: MAX_OUTPUT_TOKENS, system: instructions, messages: [{ role: "user", content: prompt }] },
    );
    return reply?.content?.map(({ text }) => text ?? "").join("") ?? "";
  },
});
