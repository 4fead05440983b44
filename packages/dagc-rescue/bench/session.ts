// A soak test of a live session, and its bill with signed thinking.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { countPayloadTokens } from "@dagc/core";
import { figure } from "../../../bench/method/figures.js";
import { time } from "../../../bench/method/race.js";
import { printTable } from "../../../bench/method/table.js";
import type { Message } from "../../dagc-core/src/testing/chat.js";
import { runOf } from "../../dagc-core/src/testing/runs.js";
import { createSession, MemoryStore } from "../src/index.js";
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
    const { cpuMs, result } = await time(() => session.compress(run.slice(0, end)));
    const { messages, report } = result;
    ms += cpuMs;
    largest = Math.max(largest, report.compressedTokens, report.compacted ? countPayloadTokens(messages) : 0);
    if ((at + 1) % 250 === 0) held = Math.max(held, heldMegabytes() - before);
    if ((at + 1) % 1_000 > 0) continue;
    rows.push({
      turns: `${at - 998}–${at + 1}`,
      "history, tokens": report.originalTokens,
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
        bill: `${figure(bill)}x`,
        "in Chat Completions": `${figure(inChat)}x`,
        "difference (0.05 at most)": Math.abs(bill - inChat).toFixed(3),
      });
    }
  }
  printTable("80 rounds with signed thinking and a moving cache mark, against a simulated provider", rows);
}

await thinkingLoop();
await longRun();
