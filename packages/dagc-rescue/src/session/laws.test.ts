import { countPayloadTokens, verifyNoDecisionLoss } from "@dagc/core";
import { faultsOf } from "@dagc/core/rules";
import { WRITTEN_FORMATS, writeAs } from "@dagc/core/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { createSession, hashingEmbedder, referenceOf } from "../index.js";
import {
  AGENT_KINDS,
  expectCoreUntouched,
  expectValid,
  formsOf,
  grow,
  readable,
  recallAll,
  referencesOf,
  requestsOf,
  runOf,
  sharedStart,
  user,
} from "./testing/live.js";

const ROUNDS = 28;
const OPTIONS = [
  {},
  { maxTokens: 2_500 },
  { maxTokens: 1_300, keepLast: 2 },
  { targetReduction: 0.6 },
  { prices: { cacheRead: 1, cacheWrite: 1 }, embedder: hashingEmbedder() },
  { maxTokens: 4_000, recallTool: "dagc_recall", maxResultTokens: 300 },
];
/** Each kind of agent meets half of the options. */
const CASES = AGENT_KINDS.flatMap((kind, row) =>
  OPTIONS.flatMap((options, at) => ((row + at) % 2 ? [] : [[kind, at, options]])),
);

const fresh = (options, history) => createSession(options).compress(history);
const bytes = ({ messages, report }) => JSON.stringify({ messages, report });

describe.each(CASES)("a %s run with seed %i under %j", (kind, seed, options) => {
  const session = createSession(options);
  let steps = [];
  beforeAll(async () => {
    steps = await grow(session, runOf(kind, ROUNDS, seed));
  });

  test("laws 1 and 2: every request is valid, with its instructions, task and newest call untouched", () => {
    for (const step of steps) {
      expectValid(step.history, step);
      expectCoreUntouched(step.history, step);
    }
  });

  test("laws 4 and 7: every request is within maxTokens, no longer than it came, and counted truly", () => {
    for (const { history, messages, report } of steps) {
      expect(report.originalTokens).toBe(countPayloadTokens(history));
      expect(report.compressedTokens).toBe(countPayloadTokens(messages));
      expect(report.compressedTokens).toBeLessThanOrEqual(Math.min(options.maxTokens ?? 1e9, report.originalTokens));
    }
  });

  test("law 4: a decision value is lost only to maxTokens, and some request reported it", () => {
    const { history, messages } = steps.at(-1);
    const reported = steps.flatMap(({ report }) => report.evicted).flatMap(({ values }) => values);
    const lost = verifyNoDecisionLoss(history, messages).missing.flatMap(({ values }) => values);
    expect(lost.filter((value) => !options.maxTokens || !reported.includes(value))).toEqual([]);
  });

  test("law 5: every text is either sent whole or recalled byte for byte", async () => {
    for (const { history, messages } of steps.filter(({ report }) => report.compacted).concat(steps.at(-1))) {
      const originals = await recallAll(session, messages);
      expect(originals.map(referenceOf)).toEqual(expect.arrayContaining(referencesOf(messages)));
      const [sent, stored] = [readable(messages), originals.join("\n")];
      const isThere = (text) => stored.includes(text) || formsOf(text).some((form) => sent.includes(form));
      const texts = history.flatMap(({ content, tool_calls = [] }) => [
        content ?? "",
        ...tool_calls.map((call) => call.function.arguments),
      ]);
      expect(texts.filter((text) => !isThere(text))).toEqual([]);
    }
  });

  test("law 6: a new session gives the same bytes and the same report as the one that saw it grow", async () => {
    for (const step of [steps[9], steps.at(-1)]) expect(bytes(await fresh(options, step.history))).toBe(bytes(step));
  });

  test("between compactions, a request only adds to the one before it", () => {
    for (const [at, { messages, report }] of steps.entries()) {
      const before = steps[at - 1]?.messages ?? [];
      if (!report.compacted) expect(sharedStart(before, messages)).toBe(before.length);
    }
  });
});

describe("law 6", () => {
  const options = { maxTokens: 2_500 };
  const run = runOf("coding", 24, 11);
  const requests = requestsOf(run);
  const edited = (at) => run.with(at, { ...run[at], content: `${run[at].content} (edited)` });
  const results = [...run.keys()].filter((at) => run[at].role === "tool");
  const branch = [...requests[12], ...runOf("support", 6, 4).slice(2).map(renamed)];

  function renamed(message) {
    return JSON.parse(JSON.stringify(message).replaceAll('"call_', '"other_'));
  }

  test.each(
    Object.entries({
      "a retried request": [run, run],
      "an earlier request": [requests[10], run],
      "an edited result": [edited(results[1]), edited(results.at(-1)), run],
      "edited instructions": [edited(0)],
      "a branch, and the trunk again": [branch, run],
      "a user who adds to an unanswered request": [[...run, user("Also, what about the first one?")], run],
      "a start that the caller trimmed": [[...run.slice(0, 2), ...run.slice(requests[8].length)]],
      "a start trimmed in the middle of a round": [run.slice(results[4])],
    }),
  )("holds for %s", async (_, histories) => {
    const session = createSession(options);
    await session.compress(run);
    for (const history of histories) {
      const result = await session.compress(history);
      expect(bytes(result)).toBe(bytes(await fresh(options, history)));
      expect(faultsOf(result.messages, "openai-chat", history)).toEqual([]);
      expect(countPayloadTokens(result.messages)).toBeLessThanOrEqual(options.maxTokens);
    }
  });

  test("holds for interleaved and concurrent conversations with one opening", async () => {
    const others = ["loop", "support"].map((kind) => [...run.slice(0, 2), ...runOf(kind, 14).slice(2)]);
    // An embedder makes a request wait half-way, so that others really overlap it.
    const waiting = { ...options, embedder: hashingEmbedder() };
    const alone = await Promise.all(others.map((history) => grow(createSession(waiting), history)));
    const shared = createSession(waiting);
    const together = await Promise.all([...others, ...others].map((history) => grow(shared, history)));
    expect(together).toEqual([...alone, ...alone]);
  });

  test("holds when the caller changes its list in place, or what it got back", async () => {
    const session = createSession(options);
    const history = structuredClone(run);
    const { messages, report } = await session.compress(history);
    for (const list of [report.origins, report.cuts, report.evicted, report.rescued, messages]) list.push(list[0]);
    expect(bytes(await session.compress(history))).toBe(bytes(await fresh(options, run)));
    history[results.at(-1)].content = "changed";
    expect(bytes(await session.compress(history))).toBe(bytes(await fresh(options, history)));
  });

  test("holds after reset, and after a request with another budget", async () => {
    const session = createSession(options);
    const first = bytes(await session.compress(run));
    session.reset();
    expect((await session.compress(run, { maxTokens: 900 })).report.compressedTokens).toBeLessThanOrEqual(900);
    expect(bytes(await session.compress(run))).toBe(first);
  });

  test.each(WRITTEN_FORMATS)("holds in %s, where every request is valid", async (format) => {
    const session = createSession(options);
    for (const [at, history] of requests.slice(0, 16).entries()) {
      const given = writeAs(format, history, { reasoning: true });
      const result = await session.compressAny(given);
      expect(faultsOf(result.payload, format, given)).toEqual([]);
      expect(countPayloadTokens(result.payload)).toBeLessThanOrEqual(options.maxTokens);
      if (at === 15) expect(await createSession(options).compressAny(given)).toEqual(result);
    }
  });
});

describe.each([{ maxTokens: 2_500 }, { targetReduction: 0.6 }, { prices: { cacheRead: 1, cacheWrite: 1 } }])(
  "a history that is fed back compressed under %j",
  (options) => {
    const run = runOf("coding", 24, 5);

    test("loses nothing more", async () => {
      const session = createSession(options);
      const { messages } = await session.compress(run);
      const again = (await session.compress(messages)).messages;
      expect(again).toHaveLength(messages.length);
      for (const [at, { content }] of again.entries()) expect(formsOf(messages[at].content)).toContain(content ?? "");
    });

    test("stays valid as it grows, nests no marks, and loses nothing for good", async () => {
      const session = createSession(options);
      let messages = [];
      let given = 0;
      for (const history of requestsOf(run)) {
        ({ messages } = await session.compress([...messages, ...history.slice(given)]));
        given = history.length;
        expect(faultsOf(messages, "openai-chat")).toEqual([]);
        expect(countPayloadTokens(messages)).toBeLessThanOrEqual(options.maxTokens ?? countPayloadTokens(history));
      }
      expect(readable(messages)).not.toMatch(/\[cut[^\]\n]*\[cut/);
      const all = [readable(messages), ...(await recallAll(session, messages))].join("\n");
      expect(run.filter(({ content }) => !formsOf(content).some((form) => all.includes(form)))).toEqual([]);
    });
  },
);
