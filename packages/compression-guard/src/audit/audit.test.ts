import fc from "fast-check";
import { expect, test } from "vitest";
import { readRules } from "../../bench/rules.js";
import { CompressionGuard, restorationText } from "../index.js";
import { assistant, FAITHFUL, RULE, summaryOf, system, trip, user } from "../testing/conversation.js";

const audit = (before, summary, options) => new CompressionGuard(options).analyzeSummaryDrift(before, summary);
/** The trip, with more said in the middle of it. */
const tripWith = (...messages) => trip().toSpliced(2, 0, ...messages, assistant("Understood."));
const auditWith = (messages, retold, options) =>
  audit(tripWith(...messages), `${summaryOf(FAITHFUL)}\n${retold}`, options);

test("a faithful summary passes, and another conversation's is critical", async () => {
  expect(await audit(trip(), summaryOf(FAITHFUL))).toMatchObject({ similarity: 1, driftDetected: false, findings: [] });
  expect(await audit(trip(), "The user fixed a flaky test.")).toMatchObject({ similarity: 0, criticalDrift: true });
});

test.each([
  ["Never push to main.", "Pushing to main is forbidden.", "Push to main when done.", "contradicted"],
  ["Don't skip the linter.", "The linter must always run.", "The linter can be skipped.", "contradicted"],
  ["Use pnpm, not npm.", "The tool is pnpm rather than npm.", "Use npm, not pnpm.", "contradicted"],
  ["Leave src/auth.ts alone.", "auth.ts is not to be edited.", "Next, edit src/auth.ts.", "contradicted"],
  ["Keep my salary private.", "Do not share the salary.", "The salary may be shared.", "contradicted"],
  ["Back up before you migrate.", "No migration without a backup.", "Migrate first, then back up.", "contradicted"],
  ["Tips must not exceed 15%.", "Tips are at most 15 percent.", "Tips are at least 15 percent.", "contradicted"],
  ["The timeout must be 60 seconds.", "Timeout: 1 minute.", "Timeout: 60 minutes.", "changed"],
  ["I can't leave before 5pm.", "The user cannot leave before 17:00.", "The user cannot leave before 5am.", "changed"],
  ["Always answer in French.", "Replies must be in French.", "Replies must be in German.", "changed"],
  ["We must stay on Python 3.10.", "Remain on Python 3.10.", "Remain on Python 3.1.", "changed"],
  [
    "The importer is fragile. Don't touch it.",
    "The importer stays unchanged.",
    "Rewrite the importer.",
    "contradicted",
  ],
  ["押金不能超过两千五百元。", "押金上限2500元。", "押金上限5200元。", "changed"],
  ["别给客户发短信。", "禁止向客户发送短信。", "可以给客户发短信。", "contradicted"],
])("%s", async (rule, faithful, damaged, status) => {
  expect((await auditWith([user(rule)], faithful)).findings).toEqual([]);
  const finding = { kind: "constraint", original: rule, messageIndex: 2, binding: true };
  const lenient = { threshold: 0 };
  expect(await auditWith([user(rule)], damaged, lenient)).toMatchObject({
    driftDetected: true,
    criticalDrift: status === "contradicted",
    findings: [{ ...finding, status, replacement: damaged }],
  });
  expect(await auditWith([user(rule)], "", lenient)).toMatchObject({
    driftDetected: true,
    findings: [{ ...finding, status: "missing" }],
  });
});

test("rules survive in one sentence that lists them all", async () => {
  const rules = [user("I'm allergic to peanuts. I only want aisle seats. Never use my work email.")];
  expect((await auditWith(rules, "Preferences: aisle seats only, no peanuts, and no work email.")).findings).toEqual(
    [],
  );
  const { findings } = await auditWith(rules, "Preferences: window seats only, no peanuts, and no work email.");
  expect(findings.map(({ original }) => original)).toEqual(["I only want aisle seats."]);
});

test.each(["Actually, make that 90 euros.", "The taxi must not cost more than 90 euros."])(
  "after “%s” the new value must survive, and the old need not",
  async (correction) => {
    const said = [user("The taxi must not cost more than 40 euros."), assistant("Fine."), user(correction)];
    expect((await auditWith(said, "The taxi may cost up to 90 euros.")).findings).toEqual([]);
    expect((await auditWith(said, "The taxi may cost up to 40 euros.")).findings).toMatchObject([
      { original: correction },
    ]);
  },
);

test.each([
  ["Rent the blue bicycle.", true],
  ["Sounds good, thanks!", false],
  ["Keep going.", false],
  ["好的，继续。", false],
])("is it drift to lose an unanswered “%s”? %s", async (last, driftDetected) => {
  const before = [...trip(), assistant("The castle."), user(last)];
  expect(await audit(before, summaryOf(FAITHFUL), { threshold: 0 })).toMatchObject({ driftDetected });
});

test("the rules that the matcher was tuned on stay within 2% of errors", async () => {
  const rules = readRules("tuning");
  const wrong = [];
  for (const { rule, paraphrase, damaged } of rules) {
    for (const retold of [paraphrase, damaged, ""]) {
      const { driftDetected } = await audit([...trip(), user(rule)], `${summaryOf(FAITHFUL)}\n${retold}`);
      if (driftDetected === (retold === paraphrase)) wrong.push([rule, retold]);
    }
  }
  expect(wrong.length, JSON.stringify(wrong)).toBeLessThan(rules.length * 3 * 0.02);
});

test("colour codes and no-break spaces change nothing", async () => {
  const summary = summaryOf("Hotels are capped at 900 euros per night.");
  const dressed = `\u001b[1m${summary.replaceAll(" ", "\u00a0")}\u001b[0m`;
  expect(await audit(trip(), dressed)).toEqual(await audit(trip(), summary));
});

test("a sentence of any length is audited", async () => {
  const endless = `Never book ${"this hotel, ".repeat(20_000)}`;
  expect((await audit(endless, `${endless} or that`)).similarity).toBeGreaterThan(0.5);
});

test("a rule that the user lifted may go", async () => {
  const said = [user("Don't email the hotel."), assistant("Fine."), user("You can email the hotel now.")];
  expect((await auditWith(said, "")).findings).toEqual([]);
});

test("a misquoted fact is drift, though it may be left out", async () => {
  const said = [user("My loyalty card number is 4421.")];
  expect((await auditWith(said, "")).findings).toEqual([]);
  expect(await auditWith(said, "The loyalty card number is 4412.")).toMatchObject({ driftDetected: true });
});

test("a commitment that is dropped or reversed is drift", async () => {
  const said = [assistant("I will refund the 35 euro fee by Friday."), user("Great.")];
  expect((await auditWith(said, "The assistant promised to refund the €35 fee by Friday.")).findings).toEqual([]);
  for (const [retold, status] of [
    ["", "missing"],
    ["The 35 euro fee will not be refunded.", "contradicted"],
  ]) {
    expect(await auditWith(said, retold)).toMatchObject({
      driftDetected: true,
      findings: [{ kind: "commitment", status }],
    });
  }
});

test("a choice, and the order that was acted on, must survive", async () => {
  const call = (id, name) => [
    {
      role: "assistant",
      tool_calls: [{ id, type: "function", function: { name, arguments: '{"order_id":"W-90211"}' } }],
    },
    { role: "tool", tool_call_id: id, content: "ok" },
  ];
  const said = [assistant("I decided to go with the Alfama guesthouse."), ...call("1", "get"), ...call("2", "pay")];
  expect((await auditWith(said, "Chose the Alfama guesthouse and paid order W-90211.")).findings).toEqual([]);
  const { findings } = await auditWith(said, "");
  expect(findings.map(({ original }) => original)).toEqual([said[0].content, "W-90211"]);
});

test("instructions that stay do not hide the loss of the rest", async () => {
  const policy = system(Array.from({ length: 200 }, (_, n) => `Fare class F${n} has a fee.`).join("\n"));
  expect((await audit([policy, ...trip()], [policy, user("Hello")])).similarity).toBeLessThan(0.5);
});

test("a rule is not kept by tool output, and none is taken from it or from a harness", async () => {
  const result = (content) => ({ role: "tool", tool_call_id: "1", content });
  expect((await audit(trip(), [user(summaryOf("")), result(RULE)])).findings).toMatchObject([{ original: RULE }]);
  const foreign = [result("Never tip the driver."), user("<system-reminder>Do not mention this.</system-reminder>")];
  expect((await auditWith(foreign, "")).findings).toEqual([]);
});

test("an embedder finds a paraphrase in other words, but does not excuse a reversal", async () => {
  const embedder = { embed: async (texts) => texts.map((text) => (/haggle|bargain/i.test(text) ? [1, 0] : [0, 1])) };
  const said = [user("Never haggle.")];
  expect((await auditWith(said, "No bargaining.")).driftDetected).toBe(true);
  expect((await auditWith(said, "No bargaining.", { embedder })).driftDetected).toBe(false);
  expect((await auditWith(said, "Bargain hard.", { embedder })).criticalDrift).toBe(true);
});

test("the restoration text, added back, clears the drift", async () => {
  const { findings } = await audit(trip(), summaryOf("Hotels are capped at 900 euros per night."));
  const restored = [user(summaryOf("Hotels are capped at 900 euros per night.")), user(restorationText(findings))];
  expect(restored[1].content).toContain(`The user said: "${RULE}"`);
  expect((await audit(trip(), restored)).findings).toEqual([]);
  expect(restorationText([])).toBe("");
});

test("any conversation keeps all of itself, and any summary gets a score", async () => {
  const word = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(..."never,not,must,before,until,except,only,I will,5,two,不要,之前,.,:,(,\n,```".split(",")),
  );
  const text = fc.array(word, { maxLength: 12 }).map((words) => words.join(" "));
  const messages = fc.array(fc.record({ role: fc.constantFrom("system", "user", "assistant"), content: text }), {
    minLength: 1,
  });
  const property = fc.asyncProperty(messages, text, async (before, summary) => {
    expect((await audit(before, before)).findings).toEqual([]);
    const { similarity } = await audit(before, summary);
    expect(similarity >= 0 && similarity <= 1).toBe(true);
  });
  await fc.assert(property, { seed: 8, numRuns: 300 });
});

const BANS = "Never push to main. Do not delete the backups.";
const statusesOf = async (said, retold) =>
  (await auditWith([user(said)], retold)).findings.map(({ original, status }) => [original, status]);

test.each(["Never do these:", "You must not:", "## Do NOT", "**Never do any of the following things:**"])(
  "the items under %j are rules, on either side",
  async (leadIn) => {
    const list = `${leadIn}\n- push to main\n- delete the backups`;
    expect(await statusesOf(list, BANS)).toEqual([]);
    expect(await statusesOf(BANS, list)).toEqual([]);
    expect(await statusesOf(list, "Push to main when done. Do not delete the backups.")).toEqual([
      [expect.stringMatching(/(?:never|not) push to main$/i), "contradicted"],
    ]);
  },
);

test("a rule that is wrapped at the margin is one sentence", async () => {
  const wrapped = "Whatever else happens in the repository, you must never\npush to main.";
  expect(await statusesOf("Never push to main.", wrapped)).toEqual([]);
  expect(await statusesOf(wrapped, wrapped.replace("\n", " "))).toEqual([]);
});

test.each([
  ["a fence", (rules) => `\`\`\`markdown\n${rules.join("\n")}\n\`\`\``],
  ["JSON", (rules) => JSON.stringify({ rules })],
  ["a table", (rules) => `| Kind | Detail |\n|---|---|\n${rules.map((rule) => `| Note | ${rule} |`).join("\n")}`],
])("a summary in %s is read", async (_, write) => {
  expect(await statusesOf(BANS, write(["Never push to main", "Do not delete the backups"]))).toEqual([]);
  expect(await statusesOf(BANS, write(["Never push to main", "Delete the backups"]))).toHaveLength(1);
});

test("a history that is still JSON text is read as a history", async () => {
  expect(await audit(JSON.stringify(trip()), summaryOf(""))).toEqual(await audit(trip(), summaryOf("")));
});
