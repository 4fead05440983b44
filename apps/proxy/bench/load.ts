// A soak test of the proxy. Usage: load.ts [SECONDS]
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { printTable } from "../../../bench/method/table.js";
import { CHAT, post } from "../../../bench/programs/provider.js";
import { conversation, historiesOf } from "../src/testing/conversation.js";
import { listen } from "../src/testing/listen.js";
import { findProgram, freePort, startRedis, startServer } from "../src/testing/programs.js";
import { eventText } from "../src/testing/replies.js";

const STREAMS = 200;
const EVENTS = 50;
const EVENT_GAP_MS = 100;
const ROUNDS = 12;
const SAMPLES = 6;
const MAX_SECONDS = 600;
/** Low enough that every conversation is compacted, and so writes originals. */
const MAX_TOKENS = "12000";
/** More than the session's cache holds. A full run sends these first, so that what grows afterwards is a leak. */
const FILLING_CONVERSATIONS = 400;
const FULL_SECONDS = 60;

const eventsFor = (name: string): string[] => [
  ...Array.from({ length: EVENTS }, (_, at) => eventText({ choices: [{ delta: { content: `${name} ${at}` } }] })),
  eventText({ choices: [], usage: { prompt_tokens: 5_000, completion_tokens: EVENTS } }),
];

/** Streams back the task's number and the newest call's, so that a mix-up of requests or of replies shows. */
async function startEcho() {
  const echo = { open: 0 };
  const server = await listen(
    createServer(async (request, response) => {
      const text = `${await buffer(request)}`;
      if (!text.includes('"stream":true')) return void response.end("{}");
      echo.open++;
      const newest = /call_\d+/.exec(text.slice(text.lastIndexOf('"tool_call_id"')));
      response.writeHead(200, { "content-type": "text/event-stream" });
      for (const event of eventsFor(`${/job \d+/.exec(text)} ${newest}`)) {
        response.write(event);
        await sleep(EVENT_GAP_MS);
      }
      response.end();
      echo.open--;
    }),
  );
  return Object.assign(echo, server);
}

/** 200 agents stream one request after another, each in new conversations. Redis is away for the middle third. */
async function load(seconds: number): Promise<void> {
  if (!(seconds > 0 && seconds <= MAX_SECONDS)) throw new Error(`the load runs for 1 to ${MAX_SECONDS} seconds`);
  const echo = await startEcho();
  const redisPort = await freePort();
  let redis = findProgram("redis-server") ? await startRedis(redisPort) : undefined;
  const proxy = await startServer([
    "--upstream",
    echo.url,
    "--max-tokens",
    MAX_TOKENS,
    ...(redis ? ["--redis", redis.url] : []),
  ]);
  const tally = { Requests: 0, Errors: 0, "Mixed up": 0, Passthroughs: 0 };
  let running = true;
  let conversations = 0;

  async function agent(index: number): Promise<void> {
    await sleep((index / STREAMS) * EVENTS * EVENT_GAP_MS);
    // Each starts at another depth, so that the work is even from the start.
    for (let skip = 1 + (index % ROUNDS); running; skip = 1) {
      const seed = ++conversations;
      for (const messages of historiesOf(conversation(ROUNDS, { seed })).slice(skip)) {
        if (!running) return;
        try {
          const request = JSON.stringify({ model: "gpt-4.1", stream: true, messages });
          const { statusCode, headers, body } = await post(`${proxy.url}${CHAT}`, request);
          const text = await body.text();
          if (statusCode !== 200) tally.Errors++;
          else if (text !== eventsFor(`job ${seed} ${messages.at(-1)?.tool_call_id}`).join("")) tally["Mixed up"]++;
          if (headers["x-dagc-passthrough"]) tally.Passthroughs++;
        } catch {
          tally.Errors++;
        }
        tally.Requests++;
      }
    }
  }

  try {
    while (seconds >= FULL_SECONDS && conversations < FILLING_CONVERSATIONS) {
      const messages = conversation(ROUNDS, { seed: ++conversations });
      await (await post(`${proxy.url}${CHAT}`, JSON.stringify({ model: "gpt-4.1", messages }))).body.dump();
    }
    const agents = Array.from({ length: STREAMS }, (_, index) => agent(index));
    const rows = [];
    for (let sample = 1; sample <= SAMPLES; sample++) {
      const away = sample > SAMPLES / 3 && sample <= (2 * SAMPLES) / 3;
      if (away) await redis?.stop();
      else if (redis?.child.killed) redis = await startRedis(redisPort);
      await sleep((1_000 * seconds) / SAMPLES);
      running = sample < SAMPLES;
      const { open } = echo;
      const { megabytes } = await proxy.used();
      if (!running) await Promise.all(agents);
      const Redis = !redis ? "none" : away ? "away" : "up";
      rows.push({
        Seconds: Math.round((seconds * sample) / SAMPLES),
        Redis,
        "Open streams": open,
        ...tally,
        "Memory, MB": megabytes.toFixed(0),
      });
    }
    printTable(`${STREAMS} concurrent streams`, rows);
    if (tally.Errors + tally["Mixed up"] + tally.Passthroughs > 0) process.exitCode = 1;
  } finally {
    running = false;
    await Promise.all([proxy.stop(), redis?.stop(), echo.close()]);
  }
}

await load(Number(process.argv[2] ?? 10));
