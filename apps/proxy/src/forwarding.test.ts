import { once } from "node:events";
import { createServer, request, Server, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { startProxy } from "@dagc/proxy";
import { expect, onTestFinished, test, vi } from "vitest";
import { conversation } from "./testing/conversation.js";
import { listen } from "./testing/listen.js";
import { CHAT, post, scriptedUpstream, setup } from "./testing/setup.js";
import { sendJson } from "./testing/upstream.js";

const short = { model: "gpt-4o", messages: conversation(0) };
const HANDSHAKE = { connection: "Upgrade", upgrade: "websocket" };

/** `fetch` would decode the answer, and does not let a caller set some of these headers. */
async function raw(url, options = {}, body?) {
  const [response] = await once(request(url, { agent: false, ...options }).end(body), "response");
  return { status: response.statusCode, headers: response.headers, bytes: await buffer(response) };
}

test("other paths and methods pass through, with their query, headers and bytes", async () => {
  const reply = gzipSync("an answer");
  const { proxy, upstream, counts } = await setup({
    intercept: (_seen, response) =>
      response
        .writeHead(207, {
          "content-encoding": "gzip",
          "set-cookie": ["a=1", "b=2"],
          "x-ratelimit-remaining": "9",
          "content-disposition": "caf\xe9",
          "access-control-allow-origin": "*",
        })
        .end(reply),
  });
  const bytes = Buffer.from([0, 255, 1, 254]);
  const headers = { authorization: "Bearer key", "anthropic-beta": "a, b", connection: "x-hop", "x-hop": "1" };
  const answer = await raw(`${proxy.url}/v1/files/a%2Fb?x=1&x=%20`, { method: "PUT", headers }, bytes);
  expect(upstream.seen[0]).toMatchObject({ method: "PUT", url: "/v1/files/a%2Fb?x=1&x=%20", bytes });
  expect(upstream.seen[0].headers).toEqual({
    authorization: "Bearer key",
    "anthropic-beta": "a, b",
    "content-length": "4",
    connection: "keep-alive",
    host: new URL(upstream.url).host,
  });
  expect(answer).toMatchObject({ status: 207, bytes: reply });
  expect(answer.headers).toMatchObject({
    "set-cookie": ["a=1", "b=2"],
    "x-ratelimit-remaining": "9",
    "content-disposition": "caf\xe9",
  });
  expect(answer.headers).not.toHaveProperty("access-control-allow-origin");
  expect(await counts()).toEqual({ otherRequests: 1 });
});

test("an option that is misplaced or missing is refused by name", async () => {
  const { url } = await scriptedUpstream();
  await expect(startProxy({ upstream: url, maxTokens: 1000 })).rejects.toThrow('unknown option "maxTokens"');
  await expect(startProxy({ upstream: undefined })).rejects.toThrow("the upstream must be a URL");
});

test("an empty host is loopback, and not every address", async () => {
  const listening = vi.spyOn(Server.prototype, "listen");
  onTestFinished(() => listening.mockRestore());
  await setup({}, { host: "" });
  expect(listening.mock.contexts.at(-1).address().address).toBe("127.0.0.1");
});

test("an upstream that is an endpoint's whole URL serves as its base", async () => {
  const upstream = await scriptedUpstream();
  const proxy = await startProxy({ upstream: `${upstream.url}${CHAT}?api-version=1` });
  onTestFinished(() => proxy.close());
  for (const path of [CHAT, "/chat/completions"]) await (await post(`${proxy.url}${path}`, short)).text();
  expect(upstream.seen.map(({ url }) => url)).toEqual([`${CHAT}?api-version=1`, `${CHAT}?api-version=1`]);
});

test("the upstream's path and query are joined to the request's, and /v1 is not doubled", async () => {
  const upstream = await scriptedUpstream();
  const proxy = await startProxy({ upstream: { "/a": `${upstream.url}/api/v1/`, "/b": `${upstream.url}?v=2` } });
  onTestFinished(() => proxy.close());
  for (const path of ["/a/v1/models", "/a/models", "/b/models?x=1", "/b", "/ab"]) await raw(`${proxy.url}${path}`);
  expect(upstream.seen.map(({ url }) => url)).toEqual(["/api/v1/models", "/api/v1/models", "/models?x=1&v=2", "/?v=2"]);
});

test("neither a request nor a redirect chooses the host", async () => {
  const other = await scriptedUpstream();
  const { proxy } = await setup({
    intercept: (_seen, response) => sendJson(response, 307, {}, { location: other.url }),
  });
  const { host } = new URL(other.url);
  expect(await raw(proxy.url, { path: `//${host}/`, headers: { host } })).toMatchObject({
    status: 307,
    headers: { location: other.url },
  });
  expect((await raw(proxy.url, { path: `${other.url}/v1/models` })).status).toBe(404);
  expect(other.seen).toEqual([]);
});

test("web pages and names that were not allowed are refused, but for the health check", async () => {
  const { proxy, upstream } = await setup({}, { allowedHosts: ["Dagc.test"] });
  const status = async (path, headers) => (await raw(`${proxy.url}${path}`, { headers })).status;
  for (const headers of [{ host: "rebound.test" }, { origin: "https://page.test" }, { origin: "null" }]) {
    expect(await status("/v1/models", headers)).toBe(403);
    expect(await status("/dagc/stats", headers)).toBe(403);
    expect(await status("/v1/realtime", { ...headers, ...HANDSHAKE })).toBe(403);
    expect(await status("/dagc/health", headers)).toBe(200);
  }
  expect(upstream.seen).toEqual([]);
  for (const host of ["dagc.test:80", "localhost", "[::1]:1"]) expect(await status("/dagc/stats", { host })).toBe(200);
});

test("headers and each event arrive before the next is written, and a hang-up cancels the stream", async () => {
  let stream: ServerResponse;
  const { proxy } = await setup({
    intercept(_seen, response) {
      stream = response.writeHead(200, { "content-type": "text/event-stream" });
      stream.flushHeaders();
      return true;
    },
  });
  const reader = (await post(`${proxy.url}${CHAT}`, short)).body.getReader();
  for (const event of ["data: 1\n\n", "data: half an ev"]) {
    stream.write(event);
    expect(Buffer.from((await reader.read()).value).toString()).toBe(event);
  }
  await Promise.all([once(stream, "close"), reader.cancel()]);
});

test("streams and small requests go on while a huge request is compressed", async () => {
  const { proxy, upstream, send } = await setup({}, { session: { maxTokens: 50_000 } });
  const body = JSON.stringify({ model: "gpt-4o", messages: conversation(100), padding: " ".repeat(3e6) });
  await send(CHAT, short);
  const huge = request(`${proxy.url}${CHAT}`, { method: "POST" });
  const answered = once(huge, "response");
  await new Promise((resolve) => huge.end(body, resolve));
  for (let sent = 0; sent < 3; sent++) await send(CHAT, { ...short, stream: true });
  const [response] = await answered;
  expect(response.resume().headers["x-dagc-result"]).toBe("compressed");
  expect(upstream.seen.map(({ text }) => text.length > 1_000)).toEqual([false, false, false, false, true]);
});

test("an upstream that is away gives a 502 that names it, and no key", async () => {
  const { upstream, send, log } = await setup();
  await upstream.close();
  const { status, text } = await send(`${CHAT}?key=secret`, short, { authorization: "Bearer secret" });
  expect(status).toBe(502);
  expect(JSON.parse(text).error.message).toContain(`no answer from ${upstream.url}`);
  expect(log).toHaveLength(1);
  expect(text + log).not.toContain("secret");
  expect((await send("/v1/files", "a streamed upload", { "content-type": "text/plain" })).status).toBe(502);
});

test("an answer that comes before the upload has ended reaches the client", async () => {
  const early = await listen(createServer((_request, response) => response.writeHead(401).end("No.")));
  onTestFinished(early.close);
  const { proxy } = await setup({}, { upstream: early.url });
  const upload = request(`${proxy.url}/v1/files`, { method: "POST" });
  upload.write("the first part");
  const [response] = await once(upload, "response");
  expect([response.statusCode, `${await buffer(response)}`]).toEqual([401, "No."]);
  upload.end();
});

test("a WebSocket for Responses gets 426, others are tunnelled, and an offer of h2c is ignored", async () => {
  const { proxy, upstream } = await setup();
  const h2c = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
  expect((await raw(`${proxy.url}${CHAT}`, { method: "POST", headers: h2c }, JSON.stringify(short))).status).toBe(200);
  expect((await raw(`${proxy.url}/v1/responses`, { headers: HANDSHAKE })).status).toBe(426);
  const refused = await raw(`${proxy.url}/v1/nowhere`, { headers: HANDSHAKE });
  expect([refused.status, `${refused.bytes}`]).toEqual([404, '{"error":{"message":"/v1/nowhere"}}']);

  upstream.server.on("upgrade", (_request, socket) => {
    socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\nhello ");
    socket.pipe(socket);
  });
  const [, socket, head] = await once(request(`${proxy.url}/v1/realtime`, { headers: HANDSHAKE }).end(), "upgrade");
  expect(`${head}${await buffer(socket.end("echo"))}`).toBe("hello echo");
});
