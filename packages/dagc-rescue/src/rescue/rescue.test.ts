import { compress, countPayloadTokens } from "@dagc/core";
import { describe, expect, test } from "vitest";
import { recordSpans } from "../../../dagc-core/src/testing/spans.js";
import { createSession, RescueEngine, ShadowBuffer } from "../index.js";
import {
  AGENT_KINDS,
  assistant,
  busywork,
  expectOwnWords,
  expectValid,
  grow,
  log,
  OPENING,
  readable,
  recallAll,
  round,
  runOf,
  sharedStart,
  user,
} from "../session/testing/live.js";

const exporter = recordSpans();
const maxTokens = 2_500;
const shipments = Array.from(
  { length: 300 },
  (_, at) => `SHP-${41_000 + 7 * at} waits at dock ${at} with seal Z${at}Q`,
);
const start = [
  ...OPENING,
  ...round("list", "list_shipments", { depot: "north_depot" }, shipments.join("\n")),
  ...busywork("night", 8, 20),
];

/** Whichever shipment the engine happened to cut. */
async function cutShipment(engine) {
  const shown = readable((await engine.compress([...start, assistant("All checked."), user("Thanks.")])).messages);
  const evidence = shipments.slice(100).find((line) => !shown.includes(line.split(" ")[0]));
  const [value] = evidence.split(" ");
  return { evidence, value, asked: [...start, assistant("All checked."), user(`Where is ${value}?`)] };
}

describe.each([
  ["a session", createSession],
  ["a RescueEngine", (options) => new RescueEngine(options)],
])("%s", async (_, create) => {
  const { evidence, value, asked } = await cutShipment(create({ maxTokens }));

  test("brings back cut evidence and the call that owns it, in the request that mentions its value", async () => {
    const result = await create({ maxTokens }).compress(asked);
    expectValid(asked, result);
    expect(countPayloadTokens(result.messages)).toBeLessThanOrEqual(maxTokens);
    expect(readable(result.messages.filter(({ role }) => role === "tool"))).toContain(evidence);
    expect(readable(result.messages)).toContain("north_depot");
    expect(result.messages.at(-1)).toEqual(asked.at(-1));
    // The scorer may keep it unasked, and then there is nothing to report.
    for (const rescue of result.report.rescued) {
      expect(rescue).toMatchObject({ value, messageIndex: 3, decision: { action: "list_shipments" } });
    }
  });

  test("holds it for as long as the value is mentioned", async () => {
    const again = Array.from({ length: 10 }, (_, at) =>
      round(`again${at}`, "inspect", { job: at }, log(`again${at}`, 40), `Still looking into ${value} here.`),
    );
    const steps = await grow(create({ maxTokens }), [...asked, ...again.flat()]);
    expect(steps.slice(-11).map(({ messages }) => readable(messages).includes(evidence))).not.toContain(false);
  });
});

describe("in a session", async () => {
  const { evidence, value, asked } = await cutShipment(createSession({ maxTokens }));
  const used = [...start, ...round("track", "track", { shipment: value }, "no news")];

  test("evidence joins a result that is about to be sent, which leaves the cache whole", async () => {
    const [before, { messages, report }] = (await grow(createSession({ maxTokens }), used)).slice(-2);
    expect(sharedStart(before.messages, messages)).toBe(before.messages.length);
    expect(messages.at(-1).content).toMatch(/^no news\n.*recalled/);
    expect(messages.at(-1).content).toContain(evidence);
    expect(report.rescued).toMatchObject([{ value, how: "appended", decision: { action: "list_shipments" } }]);
  });

  test("with no new result, it is restored in its place", async () => {
    const { report } = await createSession({ maxTokens }).compress(asked);
    expect(report).toMatchObject({ rescued: [{ value, how: "restored" }], unrescuable: [], compacted: true });
  });

  test("what is reported as rescued is sent, also when the newest result was just removed", async () => {
    for (const { messages, report } of await grow(
      createSession({ maxTokens: 700, keepLast: 2 }),
      runOf("support", 28, 2),
    )) {
      expect(countPayloadTokens(messages)).toBe(report.compressedTokens);
    }
  });

  test("the pin fades once the value is no longer mentioned", async () => {
    const later = [...asked, ...busywork("later", 30, 150)];
    expect(readable((await createSession({ maxTokens }).compress(later)).messages)).not.toContain(evidence);
  });

  test("enableRescue: false turns it off", async () => {
    const { messages, report } = await createSession({ maxTokens, enableRescue: false }).compress(used);
    expect(readable(messages)).not.toContain(evidence);
    expect(report.rescued).toEqual([]);
  });

  test("a value that a tool repeats is no mention", async () => {
    const echoed = [...start, ...round("next", "inspect", {}, `saw ${value}`)];
    expect((await createSession({ maxTokens }).compress(echoed)).report.rescued).toEqual([]);
  });

  test("a request leaves spans for its compaction and its rescue, with counts and no text", async () => {
    const session = createSession({ maxTokens });
    const { report } = await session.compress(asked);
    const spans = Object.fromEntries(exporter.getFinishedSpans().map((span) => [span.name, span]));
    expect(exporter.getFinishedSpans()).toHaveLength(3);
    expect(spans["dagc.rescue"].attributes["dagc.rescued"]).toBe(1);
    expect(spans["dagc.compaction"].attributes["dagc.tokens.after"]).toBe(report.compressedTokens);
    for (const name of ["dagc.rescue", "dagc.compaction"]) {
      expect(spans[name].parentSpanContext.spanId).toBe(spans["dagc.compress"].spanContext().spanId);
      expect(JSON.stringify(spans[name].attributes)).not.toContain(value);
    }
    exporter.reset();
    await session.compress(OPENING);
    expect(exporter.getFinishedSpans().map(({ name }) => name)).toEqual(["dagc.compress"]);
  });
});

test.each([createSession, (options) => new RescueEngine(options)])(
  "evidence that cannot fit is reported as unrescuable",
  async (create) => {
    const bulky = round("save", "save", { path: "a.txt", content: log("body", 40) }, "saved as DOC-88213");
    const history = [...OPENING, ...bulky, ...busywork("night", 4, 3), assistant("Done."), user("Open DOC-88213.")];
    const { report } = await create({ maxTokens: 400 }).compress(history);
    expect(report).toMatchObject({ rescued: [], unrescuable: [{ value: "DOC-88213", messageIndex: 3 }] });
    expect(report.compressedTokens).toBeLessThanOrEqual(400);
  },
);

describe("a RescueEngine", () => {
  const hardest = { targetReduction: 1 };
  const value = shipments[150].split(" ")[0];
  const asked = [...start, assistant("All checked."), user(`Where is ${value}?`)];

  test("rescues what core cuts, reports it, and lets the pin fade", async () => {
    const engine = new RescueEngine(hardest);
    const { messages, report } = await engine.compress(asked);
    expect(readable(messages)).toContain(shipments[150]);
    expect(report.rescued).toMatchObject([{ value, how: "restored" }]);
    expect(exporter.getFinishedSpans().map(({ name }) => name)).toEqual(["dagc.rescue", "dagc.compress"]);
    const later = await engine.compress([...asked, ...busywork("later", 10, 2)]);
    expect(readable(later.messages)).not.toContain(shipments[150]);
  });

  test("with enableRescue: false gives what core gives", async () => {
    const engine = new RescueEngine({ ...hardest, enableRescue: false });
    expect(await engine.compress(asked)).toMatchObject(compress(asked, hardest));
  });

  test.each(AGENT_KINDS)("meets its target on a %s run, with marks that its ShadowBuffer can answer", async (kind) => {
    const [history, shadow] = [runOf(kind, 20), new ShadowBuffer()];
    const result = await new RescueEngine({ shadow }).compress(history);
    expectValid(history, result);
    expectOwnWords(history, result);
    expect(result.report.reduction).toBeGreaterThanOrEqual(0.5);
    const originals = await recallAll(shadow, result.messages);
    expect(history.some(({ content }) => originals.includes(content))).toBe(true);
  });

  test("refuses a wrong option at once", () => {
    expect(() => new RescueEngine({ shadow: {} })).toThrow(expect.objectContaining({ code: "INVALID_OPTION" }));
  });
});

test("evidence from two results is recalled under the name of each", async () => {
  const file = (name, state) => `${log(`${name}a`, 40)}\nDB=db-37.internal ROTATED=${state}\n${log(`${name}b`, 40)}`;
  const history = [
    ...OPENING,
    ...round("s", "read", { path: "staging.env" }, file("s", "yes")),
    ...round("p", "read", { path: "prod.env" }, file("p", "no")),
    ...busywork("night", 8),
    ...round("ping", "ping", { host: "db-37.internal" }, "timeout"),
  ];
  const { messages } = await createSession({ maxTokens: 1_200 }).compress(history);
  const pieces = messages.at(-1).content.split("[recalled from the earlier result of read ").slice(1);
  expect(pieces.map((piece) => /^(\S+)\].*ROTATED=(\w+)/s.exec(piece).slice(1))).toEqual([
    ["staging.env", "yes"],
    ["prod.env", "no"],
  ]);
});

test("a tool's text is never recalled into output that came as a user message", async () => {
  const asked = [assistant("Checking.\n```sh\ntrack SHP-42050\n```"), user("<output>\nunknown shipment\n</output>")];
  const history = [...start, ...asked];
  const { messages, report } = await createSession({ maxTokens }).compress(history);
  expect(report.rescued).toMatchObject([{ value: "SHP-42050", how: "restored" }]);
  expect(messages.at(-1)).toEqual(history.at(-1));
});
