// The built package, since its compression thread is plain JavaScript.
import { type ProxyOptions, startProxy } from "@dagc/proxy";
import { onTestFinished } from "vitest";
import { type Script, startUpstream } from "./upstream.js";

export const CHAT = "/v1/chat/completions";

export function post(url: string, body: unknown, headers: Record<string, string> = {}): Promise<Response> {
  const raw = typeof body === "string" || body instanceof Uint8Array;
  return fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: raw ? (body as string) : JSON.stringify(body),
  });
}

export async function scriptedUpstream(script?: Script): ReturnType<typeof startUpstream> {
  const upstream = await startUpstream(script);
  onTestFinished(upstream.close);
  return upstream;
}

/** A proxy in front of a scripted upstream, for the length of one test. */
export async function setup(script?: Script, options: Partial<ProxyOptions> = {}) {
  const upstream = await scriptedUpstream(script);
  const log: string[] = [];
  const proxy = await startProxy({ upstream: upstream.url, log: (line) => log.push(line), ...options });
  onTestFinished(async () => void (await proxy.close(0)));
  return {
    upstream,
    proxy,
    log,
    /** Sends a request and reads all of its answer. */
    async send(path: string, body: unknown, headers?: Record<string, string>) {
      const response = await post(`${proxy.url}${path}`, body, headers);
      return { status: response.status, headers: Object.fromEntries(response.headers), text: await response.text() };
    },
    /** Stops the proxy, so that every request has been counted. */
    counts: async () => (await proxy.close()).counts,
  };
}
