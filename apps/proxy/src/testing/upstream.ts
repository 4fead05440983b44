import { createHash } from "node:crypto";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { faultsOf } from "@dagc/core/rules";
import { decodeText } from "../http/decode.js";
import { listen } from "./listen.js";
import { type Api, eventText, type Turn, WRITERS } from "./replies.js";

export interface Seen {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  text: string;
  /** Set for a model request. */
  api?: Api;
}

export interface Script {
  /** The model's next turn. `step` counts the turns that it has given. */
  turn?(seen: Seen, step: number): Turn;
  /** Answers in the provider's place, by returning true. */
  intercept?(seen: Seen, response: ServerResponse): unknown;
  /** The most input tokens that it takes. */
  window?: number;
}

type Body = Record<string, unknown>;
type Block = { type?: string; signature?: string };

const APIS: [RegExp, Api, string][] = [
  [/\/chat\/completions$/, "chat", "openai-chat"],
  [/\/responses$/, "responses", "openai-responses"],
  [/\/messages(\/count_tokens)?$/, "anthropic", "anthropic"],
  [/enerateContent$/, "gemini", "gemini"],
];
const CHARACTERS_PER_TOKEN = 4;

const written = (value: unknown): string =>
  JSON.stringify(value, (key, item) => (key === "cache_control" ? undefined : item));
const hash = (text: string): string => createHash("sha1").update(text).digest("hex");

/** Signs a thinking block as Anthropic does: by all that came before it, earlier thinking apart. */
export function signatureFor(messages: { content: string | Block[] }[]): string {
  const blocks = messages.flatMap(({ content }): unknown[] =>
    Array.isArray(content) ? content.filter(({ type }) => type !== "thinking") : [{ type: "text", text: content }],
  );
  return hash(written(blocks));
}

function hasStaleThinking(body: Body, headers: IncomingHttpHeaders): boolean {
  if (written(body.thinking ?? "").includes("drop_block") && headers["anthropic-beta"]?.includes("thinking-binding")) {
    return false;
  }
  const messages = body.messages as { content: string | Block[] }[];
  return messages.some(
    ({ content }, at) =>
      Array.isArray(content) && content[0]?.signature && content[0].signature !== signatureFor(messages.slice(0, at)),
  );
}

export function sendJson(response: ServerResponse, status: number, value: unknown, headers = {}): true {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(value));
  return true;
}

/** A provider on loopback that enforces each API's rules and caches prefixes. Only the model's words are scripted. */
export async function startUpstream(script: Script = {}) {
  const seen: Seen[] = [];
  const rejections: string[] = [];
  const prefixes = new Set<string>();
  let step = 0;

  function bill(body: Body): { input: number; cached: number; keys: string[] } {
    const billed = { input: 0, cached: 0, keys: [] as string[] };
    for (const item of [body.tools ?? [], ...[body.messages ?? body.input ?? body.contents].flat()].map(written)) {
      billed.keys.push(hash(`${billed.keys.at(-1) ?? body.model}${item}`));
      billed.input += Math.ceil(item.length / CHARACTERS_PER_TOKEN);
      if (prefixes.has(billed.keys.at(-1) as string)) billed.cached = billed.input;
    }
    return billed;
  }

  function answer(request: Seen, api: Api, format: string, response: ServerResponse): unknown {
    const reject = (message: string): true => {
      rejections.push(message);
      return sendJson(response, 400, { type: "error", error: { type: "invalid_request_error", code: 400, message } });
    };
    const body: Body = JSON.parse(request.text);
    const [fault] = faultsOf({ model: /models\/([^:]+)/.exec(request.url)?.[1], ...body }, format);
    if (fault) return reject(fault);
    if (api === "anthropic" && hasStaleThinking(body, request.headers)) {
      return reject("Invalid `signature` in `thinking` block. The block is bound to a different conversation.");
    }
    const billed = bill(body);
    if (request.url.includes("count_tokens")) return sendJson(response, 200, { input_tokens: billed.input });
    if (billed.input > (script.window ?? Infinity)) {
      return reject(`prompt is too long: ${billed.input} tokens > ${script.window} maximum`);
    }
    for (const key of billed.keys) prefixes.add(key);
    const turn = script.turn?.(request, step) ?? { text: "Done." };
    const { whole, events } = WRITERS[api](turn, billed, `${step++}`, `${body.model}`);
    if (!body.stream && !request.url.includes("streamGenerate")) return sendJson(response, 200, whole);
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of events) response.write(eventText(event));
    return response.end();
  }

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { method = "", url = "", headers } = incoming;
    const bytes = await buffer(incoming);
    const text = await decodeText(bytes, headers["content-encoding"], Infinity).catch(() => "");
    const [, api, format] = (method === "POST" && APIS.find(([path]) => path.test(url.split("?")[0]))) || [];
    const request = { method, url, headers, bytes, text, api };
    seen.push(request);
    if (await script.intercept?.(request, response)) return;
    return api && format
      ? answer(request, api, format, response)
      : sendJson(response, 404, { error: { message: url } });
  }

  const server = createServer((request, response) =>
    handle(request, response).catch((error) => sendJson(response, 500, { error: { message: `${error}` } })),
  );
  return { ...(await listen(server)), server, seen, rejections };
}
