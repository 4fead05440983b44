import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readConversations } from "./read.js";
import { MOST_CONVERSATION_BYTES } from "./segment.js";
import { segmentsOf } from "./segments.js";

const folder = mkdtempSync(join(tmpdir(), "dagc-intake-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

async function payloadsIn(content) {
  writeFileSync(join(folder, "file"), content);
  return (await all(readConversations([join(folder, "file")]))).map(({ payload }) => payload);
}

const messages = [
  { role: "user", content: 'café 你好 👍 "]}\\' },
  { role: "assistant", content: "ok" },
];
const one = (value) => JSON.stringify(value);
const indented = (value) => JSON.stringify(value, null, "\t");
const LAYOUTS = [
  [indented(messages), [messages]],
  [`[\n${messages.map(one).join(",\n")}\n]`, [messages]],
  [messages.map(one).join("\n"), [messages]],
  [messages.map(indented).join("\n"), [messages]],
  [[messages, { messages }].map(one).join("\n"), [messages, { messages }]],
  [[messages, { messages }].map(indented).join("\n"), [messages, { messages }]],
  [indented([{ messages }, messages]), [{ messages }, messages]],
  [one([{ messages }]), [{ messages }]],
  ["[]", [[]]],
];

test.each([
  ["as it is", (text) => text],
  ["with a byte order mark", (text) => `\uFEFF${text}`],
  ["with Windows line ends", (text) => `${text}\n`.replaceAll("\n", "\r\n")],
  ["with blank lines", (text) => `\n${text}\n`.replaceAll("\n", "\n \n")],
  ["as UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["gzipped", (text) => gzipSync(text)],
])("every layout reads the same %s", async (_how, save) => {
  for (const [text, payloads] of LAYOUTS) expect(await payloadsIn(save(text))).toEqual(payloads);
});

test("text in another encoding is refused, not misread", async () => {
  const latin1 = Buffer.from(indented([{ role: "user", content: "café" }]), "latin1");
  await expect(payloadsIn(latin1)).rejects.toThrow(/file:4: not UTF-8/);
});

test("values are found wherever the chunks end", async () => {
  const conversation = fc.array(fc.jsonValue({ maxDepth: 2 }), { maxLength: 3 }).map((list) => ({ messages: list }));
  const saves = [one, indented, (list) => list.map(one).join("\n"), (list) => list.map(indented).join("")];
  await fc.assert(
    fc.asyncProperty(
      fc.array(conversation, { minLength: 1 }),
      fc.constantFrom(...saves),
      fc.integer({ min: 1, max: 40 }),
      async (list, save, size) => {
        const bytes = Buffer.from(save(list));
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
          bytes.subarray(at * size, (at + 1) * size),
        );
        const segments = await all(segmentsOf(Readable.from(chunks)));
        expect(segments.map((segment) => one(JSON.parse(segment.bytes)))).toEqual(list.map(one));
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test("an endless conversation is refused at the limit", async () => {
  const chunk = Buffer.alloc(1e6, "x");
  let sent = 0;
  async function* endless() {
    yield Buffer.from(`${one({ messages })}\n`.repeat(20));
    for (; ; sent += chunk.length) yield chunk;
  }
  await expect(all(segmentsOf(endless()))).rejects.toThrow("over the limit of 256,000,000 bytes");
  expect(sent).toBeLessThanOrEqual(MOST_CONVERSATION_BYTES);
});
