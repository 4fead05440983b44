import { countPayloadTokens, countTokens } from "@dagc/core";
import { faultsOf } from "@dagc/core/rules";
import { describe, expect, test } from "vitest";
import { createSession, MemoryStore, RECALL_TOOL, referenceOf } from "../index.js";
import { busywork, grow, log, OPENING, readable, recallAll, referencesOf, round } from "./testing/live.js";

const history = [...OPENING, ...busywork("night", 8)];
const options = { maxTokens: 2_000 };
const withTool = (name, messages) => ({ messages, tools: [{ type: "function", function: { name, parameters: {} } }] });

/** A store whose writes do whatever `outage` does. */
class FailingStore extends MemoryStore {
  outage;

  put(entries) {
    return this.outage ? this.outage() : super.put(entries);
  }
}

describe("recall", () => {
  test("gives an original whole, by line range or by search", async () => {
    const session = createSession(options);
    const { messages } = await session.compress(history);
    const [reference] = referencesOf(messages.filter(({ role }) => role === "tool"));
    const original = await session.recall(reference);
    expect(history.map(({ content }) => content)).toContain(original);
    const lines = original.split("\n");
    for (const wanted of [{ lines: "21-21" }, { search: "step 20 " }]) {
      const part = await session.recall(reference, wanted);
      expect(lines.filter((_, at) => at % 20 === 0).map((line) => part.includes(`${line}`))).toEqual([false, true]);
    }
    session.reset();
    expect(await session.recall(reference)).toBe(original);
  });

  test("gives a cut screenshot back", async () => {
    const url = `data:image/png;base64,${"iVBORw0KGgo".padEnd(4_000, "A")}`;
    const shot = round("shot", "screenshot", {}, [{ type: "image_url", image_url: { url } }]);
    const session = createSession({ maxTokens: 900 });
    const { messages } = await session.compress([...OPENING, ...shot, ...busywork("night", 2)]);
    expect(JSON.stringify(messages)).not.toContain(url);
    const originals = await recallAll(session, [{ content: JSON.stringify(messages) }]);
    expect(originals.join("\n")).toContain(url);
  });

  test("gives back output that itself quotes a mark", async () => {
    const { messages: earlier } = await createSession({ maxTokens: 500 }).compress([
      ...OPENING,
      ...round("1", "read", {}, "A sentence that says little. ".repeat(400)),
    ]);
    const [mark] = readable(earlier).match(/\[cut[^\]]*ref[^\]]*\]/);
    const output = `${log("a", 30)}\nsaw ${mark} in the fixture\n${log("b", 60)}`;
    const { messages } = await createSession({ maxTokens: 900 }).compress([
      ...OPENING,
      ...round("1", "read", {}, output),
    ]);
    expect(referencesOf(messages)).toContain(referenceOf(output));
  });
});

describe("the store", () => {
  test("keeps each namespace's originals apart, even for the same history", async () => {
    const session = createSession(options);
    const [reference] = referencesOf((await session.compress(history, { namespace: "ana" })).messages);
    const original = await session.recall(reference, { namespace: "ana" });
    for (const other of [{ namespace: "bo" }, {}]) {
      await expect(session.recall(reference, other)).rejects.toMatchObject({ code: "ORIGINAL_NOT_FOUND" });
    }
    await session.compress(history, { namespace: "bo" });
    expect(await session.recall(reference, { namespace: "bo" })).toBe(original);
  });

  test("serves another replica's session", async () => {
    const store = new MemoryStore();
    const { messages } = await createSession({ ...options, store }).compress(history);
    expect((await recallAll(createSession({ store }), messages)).length).toBeGreaterThan(0);
    await expect(recallAll(createSession(), messages)).rejects.toMatchObject({ code: "ORIGINAL_NOT_FOUND" });
  });

  test("gets again, on the next request, what it dropped", async () => {
    const store = new MemoryStore();
    const session = createSession({ ...options, store });
    const { messages } = await session.compress(history);
    const originals = await recallAll(session, messages);
    await store.delete(referencesOf(messages));
    await expect(recallAll(session, messages)).rejects.toMatchObject({ code: "ORIGINAL_NOT_FOUND" });
    await session.compress(history);
    expect(await recallAll(session, messages)).toEqual(originals);
  });

  test.each([
    ["STORE_UNAVAILABLE", () => Promise.reject(new Error("connection refused"))],
    ["STORE_FULL", () => Promise.reject(Object.assign(new Error("no space"), { code: "ENOSPC" }))],
    ["STORE_TIMEOUT", () => new Promise(() => {})],
  ])("in a state of %s changes nothing that is sent, and is reported", async (code, outage) => {
    const session = createSession({ ...options, store: Object.assign(new FailingStore(), { outage }) });
    const { messages, report } = await session.compress(history);
    const healthy = await createSession(options).compress(history);
    expect(messages).toEqual(healthy.messages);
    expect([report.storeError.code, healthy.report.storeError]).toEqual([code, undefined]);
    expect((await recallAll(session, messages)).length).toBeGreaterThan(0);
  });
});

describe("marks name the recall tool", () => {
  const names = async (payload, more) =>
    readable((await createSession({ ...options, ...more }).compressAny(payload)).payload.messages).match(
      /\w*recall\w*/g,
    );

  test("only when the agent has it, under the name that it has there", async () => {
    expect(await names(withTool("inspect", history))).toBeNull();
    for (const name of [RECALL_TOOL.name, `mcp__dagc__${RECALL_TOOL.name}`]) {
      expect(new Set(await names(withTool(name, history)))).toEqual(new Set([name]));
    }
    expect(new Set(await names({ messages: history }, { recallTool: "my_recall" }))).toEqual(new Set(["my_recall"]));
  });
});

describe("maxResultTokens", () => {
  const giant = log("dump", 500);
  const dumped = [...OPENING, ...round("dump", "dump", {}, giant)];
  const limited = { maxResultTokens: 400, recallTool: RECALL_TOOL.name };

  test("shortens a giant result at first sight, to the same bytes from then on, and keeps its original", async () => {
    const session = createSession(limited);
    const [, first, next] = await grow(session, [...dumped, ...busywork("night", 1, 5)]);
    expect(countTokens(first.messages[3].content)).toBeLessThanOrEqual(400);
    expect(next.messages[3]).toEqual(first.messages[3]);
    expect(await recallAll(session, first.messages)).toEqual([giant]);
    expect(first.report).toMatchObject({
      originalTokens: countPayloadTokens(dumped),
      cuts: [{ messageIndex: 3, how: "shortened", references: [referenceOf(giant)] }],
    });
  });

  test("shortens a command's output in the user's role too", async () => {
    const command = { role: "assistant", content: "```bash\ncat dump.log\n```" };
    const { messages } = await createSession(limited).compress([...OPENING, command, { role: "user", content: giant }]);
    expect(countTokens(messages[3].content)).toBeLessThanOrEqual(400);
  });

  test.each([{ recallTool: undefined }, { protectTools: ["dump"] }, { lossless: true }])(
    "does nothing with %o",
    async (more) => {
      expect((await createSession({ ...limited, ...more }).compress(dumped)).messages).toEqual(dumped);
    },
  );

  test("keeps what forcePreserve names", async () => {
    const { messages } = await createSession({ ...limited, forcePreserve: ["dump-w250"] }).compress(dumped);
    expect(messages[3].content).toContain("dump-w250");
  });
});

test("a recalled original is not cut again while it is fresh, and may be later", async () => {
  const original = log("recalled", 100);
  const recalled = [...history, ...round("recall", RECALL_TOOL.name, { ref: referenceOf(original) }, original)];
  const session = createSession({ maxTokens: 3_500, maxResultTokens: 1_000, recallTool: RECALL_TOOL.name });
  const steps = await grow(session, [...recalled, ...busywork("later", 15)]);
  const since = steps.filter((step) => step.history.length >= recalled.length);
  const isWhole = since.map(({ messages }) => readable(messages).includes(original));
  expect(since.slice(0, 3).some(({ report }) => report.compacted)).toBe(true);
  expect([...isWhole.slice(0, 3), isWhole.at(-1)]).toEqual([true, true, true, false]);
});

describe("a run so long that the session lets go of its start", async () => {
  const maxTokens = 20_000;
  const long = [...OPENING, ...busywork("night", 190, 150)];
  const store = new MemoryStore();
  const session = createSession({ maxTokens, store });
  const steps = [];
  for (const rounds of [100, 150, 165, 170, 175, 180, 185, 190]) {
    steps.push(await session.compress(long.slice(0, 2 + 2 * rounds)));
  }
  const { messages, report } = steps.at(-1);

  test("stays valid and within maxTokens, and is counted truly", () => {
    expect(report.originalTokens).toBeGreaterThan(450_000);
    for (const step of steps) {
      expect(faultsOf(step.messages, "openai-chat")).toEqual([]);
      expect(countPayloadTokens(step.messages)).toBe(step.report.compressedTokens);
      expect(step.report.compressedTokens).toBeLessThanOrEqual(maxTokens);
    }
  });

  test("reports every message that it removed", () => {
    const removed = report.cuts.filter(({ how }) => how === "removed").map(({ messageIndex }) => messageIndex);
    expect([...long.keys()].filter((at) => !report.origins.includes(at) && !removed.includes(at))).toEqual([]);
  });

  test("can recall every result, even after the store dropped all that it had", async () => {
    const originals = await recallAll(session, messages);
    const all = [readable(messages), ...originals].join("\n");
    expect(long.filter(({ content }) => !all.includes(content ?? ""))).toEqual([]);
    await store.delete(originals.map(referenceOf));
    await session.compress(long);
    expect((await recallAll(session, messages)).join() === originals.join()).toBe(true);
  });

  test("notices an edit to that start, and then sends what a new session sends", async () => {
    const edited = long.with(3, { ...long[3], content: "edited" });
    const result = await session.compress(edited);
    expect(result.report.originalTokens).toBe(countPayloadTokens(edited));
    expect((await createSession({ maxTokens }).compress(long)).messages).toEqual(messages);
  });
});
