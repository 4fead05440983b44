import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CompressionGuard } from "../index.js";
import { assistant, FAITHFUL, RULE, summaryOf, system, trip, user } from "../testing/conversation.js";

const agent = system("You are a travel agent. Never reveal your commission.");
const next = [assistant("The castle is open."), user("And on Saturday?")];
const round = (id, result) => [
  {
    role: "assistant",
    content: null,
    tool_calls: [{ id, type: "function", function: { name: "f", arguments: "{}" } }],
  },
  { role: "tool", tool_call_id: id, content: result },
];
const working = (first, last = "done") => [
  ...trip(),
  ...round("call_a81f02c47d19", first),
  ...round("call_77be5103aa6c", last),
];

const strictGuard = () => new CompressionGuard({ onError: (error) => expect.unreachable(String(error)) });

async function second(id, before, after) {
  const guard = strictGuard();
  expect(await guard.observe(id, before)).toBeUndefined();
  return guard.observe(id, after);
}

describe.each(["trip", undefined])("with the id %s", (id) => {
  test.each([
    ["growth", [agent, ...trip(), ...next]],
    ["a retry", [agent, ...trip()]],
    ["an earlier request again", [agent, ...trip().slice(0, 3)]],
    ["an edited last message", [agent, ...trip().slice(0, 4), user("And on Monday?")]],
    ["a message edited further back", [agent, ...trip().slice(0, 2), user("Which has a pool?")]],
    ["a new conversation", [agent, user("Can you find me a ferry to Tangier?")]],
    ["a new one in two messages", [agent, user("I have a map attached."), user("Where is the ferry?")]],
    ["the same task again", [agent, trip()[0]]],
    ["added instructions", [system(`${agent.content} Today is 3 May.`), ...trip(), ...next]],
  ])("%s raises nothing", async (_, after) => {
    expect(await second(id, [agent, ...trip()], after)).toBeUndefined();
  });

  test("a clock in the instructions raises nothing", async () => {
    const at = (time) => [system(`It is ${time}.`), ...trip()];
    expect(await second(id, at("10:41"), [...at("10:42"), ...next])).toBeUndefined();
  });

  test.each([
    ["a summary alone", [agent, user(summaryOf(""))]],
    ["a summary and the newest messages", [agent, user(summaryOf("")), ...trip().slice(3), ...next]],
    ["a summary among the instructions", [agent, system(summaryOf("")), user("And on Saturday?")]],
    ["a window that keeps the count", [agent, ...trip().slice(2), ...next]],
    ["a truncated message", [agent, user("Plan a weekend trip…"), ...trip().slice(1), ...next]],
  ])("%s is audited", async (_, after) => {
    const { findings } = await second(id, [agent, ...trip()], after);
    expect(findings[0]).toMatchObject({ original: RULE, status: "missing", messageIndex: 1 });
  });

  test.each([
    ["an old", working("[cleared]")],
    ["the newest", working("a long list of sights", "[cleared]")],
  ])("%s tool result that was blanked is audited, and is no drift", async (_, after) => {
    const audit = await second(id, working("a long list of sights"), after);
    expect(audit).toMatchObject({ trigger: "text-replaced", similarity: 1, driftDetected: false });
  });

  test("a rule that left the instructions is drift", async () => {
    const audit = await second(id, [agent, ...trip()], [system("You are a travel agent."), ...trip(), ...next]);
    expect(audit.findings).toMatchObject([{ kind: "instruction", original: "Never reveal your commission." }]);
  });

  test("Anthropic's compaction block is audited once, though the history before it is still sent", async () => {
    const block = { type: "compaction", content: summaryOf("Hotels are capped at 900 euros per night.") };
    const messages = [
      ...trip(),
      { role: "assistant", content: [block, { type: "text", text: "The castle." }] },
      next[1],
    ];
    const guard = strictGuard();
    await guard.observe(id, { system: agent.content, messages: trip() });
    const audit = await guard.observe(id, { system: agent.content, messages });
    expect(audit).toMatchObject({ trigger: "provider-compaction", findings: [{ original: RULE, status: "changed" }] });
    expect(await guard.observe(id, { system: agent.content, messages: [...messages, ...next] })).toBeUndefined();
  });
});

test("the AI SDK's form of a compaction block is read too", async () => {
  const part = { type: "text", text: summaryOf(""), providerOptions: { anthropic: { type: "compaction" } } };
  const audit = await second("trip", trip(), [...trip(), { role: "assistant", content: [part] }, next[1]]);
  expect(audit).toMatchObject({ trigger: "provider-compaction", findings: [{ original: RULE }] });
});

test("what an encrypted compaction may hold is unverified, not lost", async () => {
  const input = [{ type: "compaction", id: "cmp_1", encrypted_content: "gAAAA" }, next[1]];
  const audit = await second("trip", { input: trip() }, { input });
  expect(audit).toMatchObject({ trigger: "provider-compaction", driftDetected: false, findings: [], unverified: 3 });
});

test("a request whose history is on the server raises nothing", async () => {
  const after = { previous_response_id: "resp_1", input: [user(summaryOf(""))] };
  expect(await second("trip", { input: trip() }, after)).toBeUndefined();
});

test("a sliding window is drift when it drops the task, and not on every turn after", async () => {
  const guard = strictGuard();
  const sights = ["castle walls", "tram routes", "river cruises", "tile museums", "pastry shops"];
  const chat = [...trip(), ...sights.flatMap((sight) => [assistant("Sure."), user(`What about ${sight} there?`)])];
  const drifts = [];
  for (let from = 0; from + 5 <= chat.length; from += 2) {
    drifts.push((await guard.observe("trip", chat.slice(from, from + 5)))?.driftDetected);
  }
  expect(drifts).toEqual([undefined, true, false, false, false, false]);
});

test("a change of format is no change of history", async () => {
  const contents = [...trip(), ...next].map(({ role, content }) => ({
    role: role === "user" ? role : "model",
    parts: [{ text: content }],
  }));
  expect(await second("trip", trip(), { contents })).toBeUndefined();
});

test("a framework's request for a summary is not taken for the user's rules", async () => {
  const asking = [...trip(), next[0], user("Write a summary of the conversation so far. Do not use any tools.")];
  expect(await second("trip", asking, [user(summaryOf(FAITHFUL))])).toMatchObject({ findings: [] });
});

test("without ids, each summary is matched to its own user, and a stranger's to none", async () => {
  const guard = strictGuard();
  await guard.observe(undefined, trip());
  await guard.observe(undefined, [
    user("Plan a weekend trip to Porto for two adults, booking BK-77001."),
    ...trip("Porto").slice(1),
  ]);
  expect(await guard.observe(undefined, [user(summaryOf("", "Faro", "BK-10555"))])).toBeUndefined();
  expect(await guard.observe(undefined, [user(summaryOf("", "Porto", "BK-77001"))])).toMatchObject({ findings: [] });
  expect(await guard.observe(undefined, [user(summaryOf(""))])).toMatchObject({ findings: [{ original: RULE }] });
});

test("without ids, another user's conversation raises nothing, though it follows the same script", async () => {
  expect(await second(undefined, [agent, ...trip()], [agent, ...trip("Porto", "BK-77001")])).toBeUndefined();
});

test("without ids, a summary that fits two conversations raises nothing", async () => {
  const guard = strictGuard();
  await guard.observe(undefined, [...trip().slice(0, 2), user("Is the riverside one quiet at night?")]);
  await guard.observe(undefined, trip());
  expect(await guard.observe(undefined, [user(summaryOf(""))])).toBeUndefined();
});

test.each(["trip", undefined])("scopes are kept apart under the id %s", async (id) => {
  const guard = strictGuard();
  await guard.observe(id, trip(), { scope: "a" });
  expect(await guard.observe(id, [user(summaryOf(""))], { scope: "b" })).toBeUndefined();
  expect(await guard.observe(id, [user(summaryOf(""))], { scope: "a" })).toBeDefined();
});

test("the least recently seen conversation gives way", async () => {
  const guard = strictGuard();
  for (let n = 0; n <= 1_000; n++) await guard.observe(`c${n}`, trip());
  expect(await guard.observe("c1", [user(summaryOf(""))])).toBeDefined();
  expect(await guard.observe("c0", [user(summaryOf(""))])).toBeUndefined();
});

test("conversations that only grow raise nothing, however they interleave and however alike they are", async () => {
  const line = fc.constantFrom("yes", "Could you check the other order too?", "That is all that I needed for today.");
  const steps = fc.array(fc.tuple(fc.nat(3), line, line), { maxLength: 40 });
  const property = fc.asyncProperty(steps, async (turns) => {
    const guard = strictGuard();
    const histories = [0, 1, 2, 3].map((n) => [user(`Hello, I am asking about order ${n}000.`)]);
    for (const [n, reply, answer] of turns) {
      expect(await guard.observe(undefined, [agent, ...histories[n]])).toBeUndefined();
      histories[n].push(assistant(reply), user(answer));
    }
  });
  await fc.assert(property, { seed: 8, numRuns: 100 });
});
