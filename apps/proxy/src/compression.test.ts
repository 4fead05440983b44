import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { writeAs } from "@dagc/core/testing";
import { createSession, referenceOf } from "@dagc/rescue";
import { expect, onTestFinished, test } from "vitest";
import { conversation } from "./testing/conversation.js";
import { CHAT, setup } from "./testing/setup.js";
import { sendJson } from "./testing/upstream.js";

const messages = conversation(12);
const chat = { model: "gpt-4o", messages };
const tight = { session: { maxTokens: 6_000 } };

function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "dagc-proxy-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A zstd frame of one stored block, since Node 20 has no encoder. */
function zstd(text: string): Buffer {
  const content = Buffer.from(text);
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, 0, 0, 0]);
  header.writeUIntLE((content.length << 3) | 1, 6, 3);
  return Buffer.concat([header, content]);
}

test("it sends what a session gives, and tells the tokens in its headers", async () => {
  const { send, upstream } = await setup({}, tight);
  const { payload, report } = await createSession(tight.session).compressAny(chat);
  const { headers } = await send(`${CHAT}?api-version=1`, chat);
  expect(upstream.seen[0].text).toBe(JSON.stringify(payload));
  expect(report.compressedTokens).toBeLessThan(report.originalTokens / 2);
  expect(headers).toMatchObject({
    "x-dagc-result": "compressed",
    "x-dagc-tokens-before": `${report.originalTokens}`,
    "x-dagc-tokens-after": `${report.compressedTokens}`,
  });
});

test("bytes that are not cut stay as they were", async () => {
  const { send, upstream } = await setup({}, tight);
  const spelled = (value) => JSON.stringify(value, null, 1).replaceAll("→", "\\u2192");
  const opening = '{ "seed": 12345678901234567891, "temperature": 1.0, "messages": [';
  const text = `${opening}${messages.map(spelled).join(" , ")}] }\n`;
  await send(CHAT, text);
  const sent = upstream.seen[0].text;
  expect(sent.length).toBeLessThan(text.length / 2);
  expect(sent.startsWith(`${opening}${messages.slice(0, 2).map(spelled).join(" , ")}`)).toBe(true);
  expect(sent.endsWith(`${messages.slice(-2).map(spelled).join(" , ")}] }\n`)).toBe(true);
});

test("numbers keep their spelling in a result that is rewritten", async () => {
  const { send, upstream } = await setup();
  const ids = Array.from({ length: 40 }, (_, at) => `9007199254740993${100 + at}`);
  const rows = ids.map((id) => `{"order_identifier":${id},"shipping_status":"sent","price":1.50}`);
  const contents = `[{"role":"user","parts":[{"text":"List them."}]},{"role":"model","parts":[{"functionCall":{"name":"list","args":{}}}]},
    {"role":"user","parts":[{"functionResponse":{"name":"list","response":{"orders":[${rows}]}}}]}]`;
  const { headers } = await send("/v1beta/models/gemini-2.5-pro:generateContent", `{"contents":${contents}}`);
  expect(headers["x-dagc-result"]).toBe("compressed");
  for (const spelling of [...ids, "1.50"]) expect(upstream.seen[0].text).toContain(spelling);
});

test("gzip, br and zstd bodies give the same request, and one with nothing to cut stays encoded", async () => {
  const { send, upstream } = await setup({}, tight);
  await send(CHAT, chat);
  for (const [encoding, encode] of Object.entries({ gzip: gzipSync, br: brotliCompressSync, zstd })) {
    await send(CHAT, encode(JSON.stringify(chat)), { "content-encoding": encoding });
    expect(upstream.seen.at(-1).bytes).toEqual(upstream.seen[0].bytes);
    expect(upstream.seen.at(-1).headers).not.toHaveProperty("content-encoding");

    const bytes = encode(JSON.stringify({ messages: conversation(0) }));
    expect((await send(CHAT, bytes, { "content-encoding": encoding })).headers["x-dagc-result"]).toBe("unchanged");
    expect(upstream.seen.at(-1)).toMatchObject({ bytes, headers: { "content-encoding": encoding } });
  }
});

test("a token count is compressed as the real request is, and saves nothing", async () => {
  const { send, upstream, counts } = await setup({}, tight);
  const claude = writeAs("anthropic", messages, { model: "claude-sonnet-4-5" });
  const { model: _, ...gemini } = writeAs("gemini", messages);
  const { max_tokens: __, ...counted } = claude;
  await send("/v1/messages?beta=true", claude);
  await send("/v1/messages/count_tokens?beta=true", counted);
  await send("/v1beta/models/gemini-2.5-pro:generateContent", gemini);
  await send("/v1beta/models/gemini-2.5-pro:countTokens", { generateContentRequest: gemini });
  const [real, count, realGemini, countGemini] = upstream.seen.map(({ text }) => JSON.parse(text));
  expect(count.messages).toEqual(real.messages);
  expect(countGemini).toEqual({ generateContentRequest: realGemini });
  expect(Object.keys(realGemini)).toEqual(Object.keys(gemini));
  expect(await counts()).toMatchObject({ requests: 2, compressed: 2, otherRequests: 2 });
});

test("loose envelopes are compressed on any path, but not messages that are to be stored or judged", async () => {
  const { send, upstream } = await setup({}, tight);
  for (const key of ["messages", "trace", "conversation", "turns"]) {
    expect((await send("/agent/step", { [key]: messages, run: 7 })).headers["x-dagc-result"]).toBe("compressed");
    expect(Object.keys(JSON.parse(upstream.seen.at(-1).text))).toEqual([key, "run"]);
  }
  const kept = ["/v1/threads", "/v1/embeddings", "/v1/chat/moderations", "/v1/guardrail/checks", "/classify"];
  for (const [path, body] of [...kept.map((path) => [path, { messages }]), ["/v1/other", { input: messages }]]) {
    expect((await send(path, body)).headers).not.toHaveProperty("x-dagc-result");
    expect(upstream.seen.at(-1).text).toBe(JSON.stringify(body));
  }
});

test("what cannot be compressed goes as it came, and is counted and logged", async () => {
  const intercept = (_seen, response) => sendJson(response, 200, {});
  const { send, upstream, log, counts } = await setup({ intercept }, { session: { maxTokens: 20 } });
  const json = (value) => Buffer.from(JSON.stringify(value));
  const overLimit = Buffer.alloc(65 * 2 ** 20, " ");
  const cases = [
    ["unreadable", Buffer.from('{"messages": secret'), {}],
    ["unreadable", Buffer.from([0x22, 0xff, 0x22]), {}],
    ["unreadable", json({ messages: ["secret"] }), {}],
    ["unreadable", json(chat), { "content-encoding": "gzip" }],
    ["tooLarge", gzipSync(overLimit), { "content-encoding": "gzip" }],
    ["tooLarge", overLimit, {}],
    ["signed", json(chat), { "content-digest": "sha-256=:x:" }],
    ["failed", json(chat), {}],
  ];
  for (const [reason, bytes, headers] of cases) {
    expect((await send(CHAT, bytes, headers)).headers["x-dagc-passthrough"]).toBe(reason);
    expect(upstream.seen.at(-1).bytes.equals(bytes)).toBe(true);
  }
  expect(log).toHaveLength(cases.length);
  expect(log.join()).not.toContain("secret");
  expect(await counts()).toMatchObject({ requests: 8, "passthrough.unreadable": 4, "passthrough.tooLarge": 2 });
});

test("a request that the upstream finds too long is compacted harder, once", async () => {
  const { send, upstream, log, counts } = await setup({ window: 5_000 });
  expect(await send(CHAT, chat)).toMatchObject({ status: 200, headers: { "x-dagc-retry": "tooLong" } });
  expect(upstream.seen).toHaveLength(2);
  expect(log).toEqual([expect.stringContaining("too long")]);

  const hopeless = await send(CHAT, { messages: [{ role: "user", content: JSON.stringify(messages) }] });
  expect(hopeless).toMatchObject({ status: 400, text: expect.stringContaining("prompt is too long") });
  expect(upstream.seen).toHaveLength(3);
  expect(await counts()).toMatchObject({ requests: 2, "retry.tooLong": 1, upstreamErrors: 1 });
});

test("after any other rejection the original is sent, and its answer is final", async () => {
  const intercept = (_seen, response) => sendJson(response, 422, { attempt: upstream.seen.length });
  const { send, upstream, log, counts } = await setup({ intercept }, tight);
  const bytes = gzipSync(JSON.stringify(chat));
  const { status, text, headers } = await send(CHAT, bytes, { "content-encoding": "gzip" });
  expect([status, text]).toEqual([422, '{"attempt":2}']);
  expect(upstream.seen[1]).toMatchObject({ bytes, headers: { "content-encoding": "gzip" } });
  expect(headers["x-dagc-tokens-after"]).toBe(headers["x-dagc-tokens-before"]);
  expect(log).toEqual([expect.stringContaining("sending the original")]);
  expect(await counts()).toMatchObject({ "retry.original": 1, "passthrough.rejected": 1 });
});

test.each([{ type: "adaptive" }, undefined, { type: "disabled" }])(
  "stale thinking is repaired: %o",
  async (thinking) => {
    const { send, upstream, counts } = await setup();
    const thought = { type: "thinking", thinking: "Hm.", signature: "made behind other messages" };
    const history = [
      { role: "user", content: "Hello." },
      { role: "assistant", content: [thought, { type: "text", text: "Hello." }] },
      { role: "user", content: "Go on." },
    ];
    const body = { model: "claude-opus-5-5", max_tokens: 100, thinking, messages: history };
    expect((await send("/v1/messages", body, { "anthropic-beta": "own" })).status).toBe(200);
    expect(upstream.seen[1].headers["anthropic-beta"]).toMatch(/^own/);
    expect(upstream.seen[1].text.includes("Hm.")).toBe(thinking?.type !== "disabled");
    expect(await counts()).toMatchObject({ "retry.staleThinking": 1 });
  },
);

test("a dry run measures, and neither changes nor retries anything", async () => {
  const { send, upstream } = await setup({ window: 5_000 }, { ...tight, dryRun: true });
  const { status, headers } = await send(CHAT, chat);
  expect([status, headers["x-dagc-result"]]).toEqual([400, "dry-run"]);
  expect(Number(headers["x-dagc-tokens-after"])).toBeLessThanOrEqual(6_000);
  expect(upstream.seen.map(({ text }) => text)).toEqual([JSON.stringify(chat)]);
});

test.each(["memory", "files"])("an original in %s is recalled with its own credential only", async (store) => {
  const storePath = store === "files" ? scratch() : undefined;
  const { send, upstream } = await setup({}, { ...tight, storePath });
  const tools = [{ type: "function", function: { name: "dagc_recall" } }];
  const recall = async (reference, headers) => JSON.parse((await send("/dagc/recall", { reference }, headers)).text);
  const original = messages[3].content;
  const reference = referenceOf(original);

  await send(CHAT, { ...chat, tools }, { authorization: "Bearer key-one" });
  expect(upstream.seen[0].text).toContain(reference);
  expect(await recall(reference, { "x-api-key": "key-one" })).toEqual({ text: original, isError: false });
  expect(await recall(reference, { "x-api-key": "key-two" })).toMatchObject({ isError: true });
  expect(await recall(reference, {})).toMatchObject({ isError: true });

  await send(CHAT, { ...chat, tools }, { "x-api-key": "key-two" });
  expect(await recall(reference, { "x-api-key": "key-two" })).toMatchObject({ text: original });
  for (const file of storePath ? readdirSync(storePath, { recursive: true, withFileTypes: true }) : []) {
    const path = join(file.parentPath, file.name);
    expect(path + (file.isFile() ? readFileSync(path) : "")).not.toContain("key-one");
  }
});

test("the guard audits the client's compaction, and not ours", async () => {
  const guardLog = join(scratch(), "audits.jsonl");
  const { send, log, counts } = await setup({}, { ...tight, guardLog });
  await send(CHAT, { messages: conversation(2) });
  await send(CHAT, chat);
  const summary = { role: "user", content: "Summary of the conversation so far: we read the parts of nightly job 0." };
  await send(CHAT, { messages: [messages[0], summary, ...messages.slice(-2)] });
  expect(await counts()).toMatchObject({ "guard.audits": 1, "guard.drifted": 1 });
  expect(log).toEqual([expect.stringContaining("drifted")]);
  expect(log[0]).not.toContain("production");
  expect(readFileSync(guardLog, "utf8")).toContain("Never touch production");
});
