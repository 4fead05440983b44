import { countPayloadTokens } from "@dagc/core";
import { writeAs } from "@dagc/core/testing";
import { type ChatMessage, conversation, historiesOf } from "../src/testing/conversation.js";
import { startServer } from "../src/testing/programs.js";
import { type Peer, startHeadroom, startPlainProxy } from "./peers.js";
import { CHAT, post, printTable, quantile, startSink, traceSets } from "./support.js";

const REQUESTS = 41;
const APIS = {
  "Chat Completions": {
    path: CHAT,
    write: (history: ChatMessage[]) => writeAs("openai-chat", history, { model: "gpt-4.1" }),
  },
  Anthropic: {
    path: "/v1/messages",
    write: (history: ChatMessage[]) => ({
      ...writeAs("anthropic", history, { model: "claude-opus-5-5" }),
      cache_control: { type: "ephemeral" },
    }),
  },
};
type Api = keyof typeof APIS;

/** The requests around the point where a conversation passes `tokens`. */
function around(messages: ChatMessage[], tokens: number): ChatMessage[][] {
  let sum = 0;
  const passing = messages.findIndex((message) => {
    sum += countPayloadTokens([message], { format: "openai-chat" });
    return sum > tokens;
  });
  const histories = historiesOf(messages);
  const middle = histories.findIndex(({ length }) => length > passing);
  const reach = REQUESTS >> 1;
  return passing < 0 || middle < reach ? [] : histories.slice(middle - reach, middle + reach + 1);
}

function cases(): [string, Api, ChatMessage[][]][] {
  const generated = (tokens: number, lines: number, seed: number) =>
    around(conversation(Math.ceil(tokens / (15 * lines)) + REQUESTS, { seed, lines }), tokens);
  const real = traceSets().flatMap(([, read]) => read().filter(({ length }) => length > 2 * REQUESTS));
  const recorded = real.map((messages) => around(messages, 100_000)).find(({ length }) => length === REQUESTS);
  const all: [string, Api, ChatMessage[][] | undefined][] = [
    ["warm-up", "Chat Completions", generated(40_000, 50, 1)],
    ["warm-up", "Anthropic", generated(40_000, 50, 2)],
    ["10,000, generated", "Chat Completions", generated(10_000, 10, 3)],
    ["100,000, generated", "Chat Completions", generated(100_000, 50, 4)],
    ["100,000, generated", "Anthropic", generated(100_000, 50, 5)],
    ["100,000, recorded", "Chat Completions", recorded],
    ["1,000,000, generated", "Chat Completions", generated(1_000_000, 50, 6).slice(0, 15)],
  ];
  return all.filter((it): it is [string, Api, ChatMessage[][]] => it[2] !== undefined);
}

async function time({ url }: Peer, path: string, body: Buffer): Promise<number> {
  const started = performance.now();
  const { statusCode, headers, body: reply } = await post(`${url}${path}`, body);
  const text = await reply.text();
  if (statusCode !== 200) throw new Error(`${url} answered ${statusCode}: ${text}`);
  if (headers["x-dagc-passthrough"]) {
    console.warn(`A request passed through (${headers["x-dagc-passthrough"]}), so its row is not to be trusted.`);
    process.exitCode = 1;
  }
  return performance.now() - started;
}

/** Sends each request of a growing conversation to each proxy in turn, and compares the times request by request. */
export async function latency(): Promise<void> {
  const sink = await startSink();
  const [plain, ours, headroom] = await Promise.all([
    startPlainProxy(sink.url),
    startServer(["--upstream", sink.url]),
    startHeadroom(sink.url),
  ]);
  try {
    const rows = [];
    for (const [name, api, histories] of cases()) {
      const { path, write } = APIS[api];
      const times = { plain: [] as number[], ours: [] as number[], headroom: [] as number[] };
      let cpuBefore = 0;
      for (const history of histories) {
        const body = Buffer.from(JSON.stringify(write(history)));
        const base = await time(plain, path, body);
        times.plain.push(base);
        times.ours.push((await time(ours, path, body)) - base);
        cpuBefore ||= (await ours.used()).cpuMs;
        if (headroom) times.headroom.push((await time(headroom, path, body)) - base);
      }
      const cpu = ((await ours.used()).cpuMs - cpuBefore) / (histories.length - 1);
      const ms = (values: number[], share = 0.5): string => quantile(values.slice(1), share)?.toFixed(1) ?? "not run";
      if (name === "warm-up") continue;
      rows.push({
        Tokens: name,
        API: api,
        "Plain proxy": ms(times.plain),
        "dagc adds": ms(times.ours),
        "at p95": ms(times.ours, 0.95),
        "at first sight": times.ours[0].toFixed(0),
        "Headroom adds": ms(times.headroom),
        "dagc's CPU": cpu.toFixed(1),
        "Requests a second a core": Math.floor(1_000 / cpu),
      });
    }
    printTable("Milliseconds a request, at the median unless stated", rows);
  } finally {
    await Promise.all([plain.stop(), ours.stop(), headroom?.stop(), sink.close()]);
  }
}
