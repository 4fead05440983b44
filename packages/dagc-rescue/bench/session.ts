// What a live session costs in time, memory and money.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { compress, countPayloadTokens } from "@dagc/core";
import { cpuMs, figure, median, printTable, times } from "../../dagc-core/bench/measure.js";
import { type Message, requestsOf } from "../../dagc-core/src/testing/chat.js";
import { runOf } from "../../dagc-core/src/testing/runs.js";
import { createSession, MemoryStore } from "../dist/index.js";
import { billOf, chatLoop, claudeLoop, NEWER_MODEL, OLDER_MODEL } from "../src/session/testing/claude.js";

const MAX_TOKENS = 32_000;
const LONG_RUN_TURNS = 5_000;

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

function heldMegabytes(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

async function quietSteps(): Promise<void> {
  const rows = [];
  for (const [kind, rounds] of [["coding", 270] as const, ["support", 520] as const]) {
    const requests = requestsOf(runOf(kind, rounds)).slice(-40);
    const session = createSession();
    await session.compress(requests[0]);
    const steps: number[] = [];
    const trips: number[] = [];
    for (const request of requests.slice(1)) {
      let history: Message[] = [];
      let compacted = false;
      trips.push(
        await cpuMs(() => {
          history = JSON.parse(JSON.stringify(request));
        }),
      );
      const ms = await cpuMs(async () => {
        ({ compacted } = (await session.compress(history)).report);
      });
      if (!compacted) steps.push(ms);
    }
    rows.push({
      history: `${kind}, ${requests[20].length} messages`,
      tokens: countPayloadTokens(requests[20]),
      "step, ms": figure(median(steps)),
      "JSON round trip, ms": figure(median(trips)),
      "ratio (3x at most)": times(median(steps) / median(trips)),
    });
  }
  printTable("A step that does not compact, on a history parsed afresh (medians, CPU time)", rows);
}

async function catchingUp(): Promise<void> {
  const history = requestsOf(runOf("coding", 500)).find(({ length }) => length >= 1_000) ?? [];
  const once: number[] = [];
  while (once.length < 5) once.push(await cpuMs(() => compress(history)));
  const rows = [];
  for (const options of [{}, { maxTokens: MAX_TOKENS }, { prices: { cacheRead: 1, cacheWrite: 1 } }]) {
    const live = await cpuMs(() => createSession(options).compress(history));
    rows.push({
      options: `\`${JSON.stringify(options)}\``,
      "new session, ms": figure(live),
      "one compress, ms": figure(median(once)),
      "ratio (10x at most)": times(live / median(once)),
    });
  }
  printTable(`Catching up with ${history.length} messages (CPU time)`, rows);
}

async function longRun(): Promise<void> {
  // Parsing flattens the strings, which would otherwise shrink the heap as they are read.
  const run: Message[] = JSON.parse(JSON.stringify(runOf("support", LONG_RUN_TURNS)));
  const ends = [...run.keys()].filter((at) => run[at].role === "assistant").slice(1);
  // The store has a bound of its own, which is set low so that what is measured is the session.
  const session = createSession({ maxTokens: MAX_TOKENS, store: new MemoryStore({ maxBytes: 2 ** 20 }) });
  const before = heldMegabytes();
  const rows = [];
  let [largest, held, ms] = [0, 0, 0];
  for (const [at, end] of [...ends, run.length].entries()) {
    let sent: Message[] = [];
    let [tokens, compacted] = [0, false];
    ms += await cpuMs(async () => {
      const { messages, report } = await session.compress(run.slice(0, end));
      [sent, tokens, compacted] = [messages, report.originalTokens, report.compacted];
      largest = Math.max(largest, report.compressedTokens);
    });
    if (compacted) largest = Math.max(largest, countPayloadTokens(sent));
    if ((at + 1) % 250 === 0) held = Math.max(held, heldMegabytes() - before);
    if ((at + 1) % 1_000 > 0) continue;
    rows.push({
      turns: `${at - 998}–${at + 1}`,
      "history, tokens": tokens,
      "largest request": largest,
      "most memory held, MB": figure(held),
      "CPU ms a step": figure(ms / 1_000),
    });
    if (largest > MAX_TOKENS) process.exitCode = 1;
    [largest, held, ms] = [0, 0, 0];
  }
  printTable(`${figure(LONG_RUN_TURNS)} turns with maxTokens of ${figure(MAX_TOKENS)}`, rows);
}

async function thinkingLoop(): Promise<void> {
  const run = runOf("loop", 80);
  const rows = [];
  for (const maxTokens of [8_000, MAX_TOKENS]) {
    const inChat = billOf(await chatLoop(run, createSession({ maxTokens })));
    for (const model of [OLDER_MODEL, NEWER_MODEL]) {
      const session = createSession({ maxTokens });
      const exchanges = await claudeLoop(run, model, () => session);
      const bill = billOf(exchanges);
      rows.push({
        model,
        maxTokens,
        "largest request": Math.max(...exchanges.map(({ sent }) => countPayloadTokens(sent))),
        bill: times(bill),
        "in Chat Completions": times(inChat),
        "difference (0.05 at most)": Math.abs(bill - inChat).toFixed(3),
      });
    }
  }
  printTable("80 rounds with signed thinking and a moving cache mark, against a simulated provider", rows);
}

await thinkingLoop();
await catchingUp();
await quietSteps();
await longRun();
