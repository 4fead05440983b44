// A model provider that answers at once.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { request } from "undici";
import { listen } from "../../apps/proxy/src/testing/listen.js";
import { WRITERS } from "../../apps/proxy/src/testing/replies.js";

export const CHAT = "/v1/chat/completions";

const HEADERS = {
  "content-type": "application/json",
  authorization: "Bearer sk-test",
  "anthropic-version": "2023-06-01",
};
const BYTES_A_TOKEN = 4;
const CACHED_SHARE = 0.95;
const REPLIES: [path: string, write: typeof WRITERS.chat][] = [
  ["/messages", WRITERS.anthropic],
  ["/responses", WRITERS.responses],
  [":generateContent", WRITERS.gemini],
];

export const post = (url: string, body: Buffer | string): ReturnType<typeof request> =>
  request(url, { method: "POST", headers: HEADERS, body });

function replyTo(url: string, bytes: number): string {
  const write = REPLIES.find(([path]) => url.includes(path))?.[1] ?? WRITERS.chat;
  const input = Math.ceil(bytes / BYTES_A_TOKEN);
  return JSON.stringify(write({ text: "Done." }, { input, cached: Math.floor(CACHED_SHARE * input) }, "1", "m").whole);
}

/** On loopback. It keeps the last body. */
export async function startProvider(): Promise<{ url: string; last: Buffer; close(): Promise<void> }> {
  const provider = { last: Buffer.alloc(0) };
  const server = createServer(async (incoming, response) => {
    provider.last = await buffer(incoming);
    response.writeHead(200, { "content-type": "application/json" });
    response.end(replyTo(incoming.url ?? "", provider.last.length));
  });
  return Object.assign(provider, await listen(server));
}

/** In this process, as an SDK's `fetch`. It keeps the last body. */
export function providerFetch(): { fetch: typeof fetch; last: string } {
  const provider = {
    last: "",
    async fetch(url: unknown, init?: RequestInit): Promise<Response> {
      provider.last = String(init?.body);
      const headers = { "content-type": "application/json" };
      return new Response(replyTo(String(url), provider.last.length), { headers });
    },
  };
  return provider;
}
