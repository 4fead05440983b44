import type { IncomingMessage } from "node:http";

/** A request that may hold a conversation. */
export interface Route {
  /** Missing for a path that we do not know, where the body must tell. */
  format?: string;
  /** It asks for a token count, so it is compressed like the real one but saves nothing. */
  counting?: boolean;
  /** Gemini names the model in the path. */
  model?: string;
}

/** Matched against the end of the path, since gateways and clouds put their own prefixes before it. */
const KNOWN: [RegExp, Route][] = [
  [/\/chat\/completions$/, { format: "openai-chat" }],
  [/\/responses(\/compact)?$/, { format: "openai-responses" }],
  [/\/responses\/input_tokens$/, { format: "openai-responses", counting: true }],
  [/\/v1\/messages$/, { format: "anthropic" }],
  [/\/messages\/count_tokens$/, { format: "anthropic", counting: true }],
  [/:(streamG|g)enerateContent$/, { format: "gemini" }],
  [/:countTokens$/, { format: "gemini", counting: true }],
];

/** These take messages in order to keep them, not to answer them. */
const STORING = /\/(threads|conversations|evals|batches|fine_tuning|files|datasets|memories)(\/|$)/;
/** These judge the messages themselves, so a cut would change the verdict. */
const JUDGING = /\/(moderations?|guard(rails?)?|classif(y|ications)|embed(dings)?|pooling|score|rerank)(\/|$)/;
const JSON_TYPE = /^application\/json\b/i;

export const pathOf = (url = ""): string => url.split("?", 1)[0].replace(/\/$/, "");

export function routeOf(request: IncomingMessage, upstreamUrl: string): Route | undefined {
  if (request.method !== "POST") return undefined;
  const path = pathOf(upstreamUrl);
  const known = KNOWN.find(([pattern]) => pattern.test(path))?.[1];
  if (known) return { ...known, model: /\/models\/([^/:]+):/.exec(path)?.[1] };
  const isJson = JSON_TYPE.test(request.headers["content-type"] ?? "");
  return isJson && !STORING.test(path) && !JUDGING.test(path) ? {} : undefined;
}
