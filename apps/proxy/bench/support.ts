import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { request } from "undici";
import type { ChatMessage } from "../src/testing/conversation.js";
import { listen } from "../src/testing/listen.js";
import { WRITERS } from "../src/testing/replies.js";
import { sendJson } from "../src/testing/upstream.js";

export const CHAT = "/v1/chat/completions";
const HEADERS = {
  "content-type": "application/json",
  authorization: "Bearer sk-test",
  "anthropic-version": "2023-06-01",
};

export const post = (url: string, body: Buffer | string) => request(url, { method: "POST", headers: HEADERS, body });

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const columns = Object.keys(rows[0]);
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((column) => row[column]))];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

/** An upstream that answers at once, and keeps the last body. */
export async function startSink() {
  const sink = { last: Buffer.alloc(0) };
  const server = createServer(async (incoming, response) => {
    sink.last = await buffer(incoming);
    const write = incoming.url?.includes("/messages") ? WRITERS.anthropic : WRITERS.chat;
    const input = Math.ceil(sink.last.length / 4);
    sendJson(response, 200, write({ text: "Done." }, { input, cached: Math.floor(0.95 * input) }, "1", "model").whole);
  });
  return Object.assign(sink, await listen(server));
}

/** The sets of `{ messages }` lines in the folder DAGC_TRACES, by name, each read when it is asked for. */
export function traceSets(): [string, () => ChatMessage[][]][] {
  const folder = process.env.DAGC_TRACES;
  if (!folder) return [];
  return readdirSync(folder)
    .filter((name) => /\.jsonl(\.gz)?$/.test(name))
    .map((name) => [
      name.split(".")[0],
      () => {
        const bytes = readFileSync(join(folder, name));
        const lines = `${name.endsWith(".gz") ? gunzipSync(bytes) : bytes}`.split("\n").filter(Boolean);
        return lines.map((line) => JSON.parse(line).messages);
      },
    ]);
}
