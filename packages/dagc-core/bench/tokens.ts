// Counting and compressing, beside js-tiktoken's count of the same text.
import { Tiktoken } from "js-tiktoken/lite";
import o200k from "js-tiktoken/ranks/o200k_base";
import { compress, countPayloadTokens, countTokens, readPayload } from "../dist/index.js";
import { AGENT_KINDS, runOf } from "../src/testing/runs.js";
import { cpuMs, figure, median, printTable, times, traceSets } from "./measure.js";

const UNSEEN_TOKENS = 100_000;
const UNSEEN_RUNS = 5;

const peer = new Tiktoken(o200k);
const peerCount = (text: string): number => peer.encode(text, [], []).length;

const textsOf = (history: unknown): string[] =>
  readPayload(history)
    .messages.flatMap(({ parts }) => parts)
    .flatMap((part) => (part.kind === "media" ? [] : part.kind === "call" ? part.arguments : part.text));

async function counted(texts: string[], count: (text: string) => number): Promise<{ counts: number[]; ms: number }> {
  const counts: number[] = [];
  const ms = await cpuMs(() => {
    for (const text of texts) counts.push(count(text));
  });
  return { counts, ms };
}

/** The start of a history that holds about that many tokens. Only js-tiktoken reads it, so it stays unseen. */
function startOf(history: unknown[], tokens: number): unknown[] | undefined {
  let sum = 0;
  const end = history.findIndex((message) => {
    for (const text of textsOf([message])) sum += peerCount(text);
    return sum >= tokens;
  });
  return end < 0 ? undefined : history.slice(0, end + 1);
}

async function unseenRow(name: string, histories: unknown[][]): Promise<Record<string, string | number>[]> {
  const runs: { ours: number; theirs: number; tokens: number }[] = [];
  for (const whole of histories) {
    const isLong = runs.length < UNSEEN_RUNS && JSON.stringify(whole).length > 3 * UNSEEN_TOKENS;
    const history = isLong && startOf(whole, UNSEEN_TOKENS);
    if (!history) continue;
    const ours = await cpuMs(() => compress(history));
    runs.push({ ours, theirs: (await counted(textsOf(history), peerCount)).ms, tokens: countPayloadTokens(history) });
  }
  if (runs.length === 0) return [];
  return [
    {
      histories: `${name} (${runs.length})`,
      tokens: median(runs.map(({ tokens }) => tokens)),
      "compress, ms": figure(median(runs.map(({ ours }) => ours))),
      "js-tiktoken's count, ms": figure(median(runs.map(({ theirs }) => theirs))),
      "share of its time (under 1)": times(median(runs.map(({ ours, theirs }) => ours / theirs))),
    },
  ];
}

async function countingRow(name: string, histories: unknown[][]): Promise<Record<string, string | number>> {
  const texts = histories.flatMap(textsOf);
  const [ours, theirs] = [await counted(texts, countTokens), await counted(texts, peerCount)];
  const different = ours.counts.filter((count, at) => count !== theirs.counts[at]).length;
  if (different > 0) process.exitCode = 1;
  return {
    histories: name,
    texts: texts.length,
    tokens: ours.counts.reduce((sum, count) => sum + count, 0),
    "counts that differ (0)": different,
    "dagc, ms": figure(ours.ms),
    "js-tiktoken, ms": figure(theirs.ms),
    "faster (4x or more)": times(theirs.ms / ours.ms),
  };
}

// Both load their tables and compile their code on other text first.
for (const kind of AGENT_KINDS) {
  compress(runOf(kind, 150, 0));
  textsOf(runOf(kind, 10, 0)).forEach(peerCount);
}

const generated = Array.from({ length: UNSEEN_RUNS }, (_, at) => runOf("coding", 400, at + 1));
const unseen = await unseenRow("generated", generated);
for (const [name, histories] of traceSets()) unseen.push(...(await unseenRow(name, histories)));
printTable("Compressing a history that the process has not seen (medians, CPU time)", unseen);

const mixed = AGENT_KINDS.map((kind) => runOf(kind, 150, UNSEEN_RUNS + 1));
const counting = [await countingRow("generated", mixed)];
for (const [name, histories] of traceSets()) counting.push(await countingRow(name, histories));
printTable("countTokens (one pass, CPU time)", counting);
