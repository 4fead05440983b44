import { protocol } from "@openai/agents-core";
import { modelMessageSchema } from "ai";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BudgetTooSmallError, compressAny, countPayloadTokens, readPayload } from "../index.js";
import { faultsOf } from "../rules/index.js";
import { WRITTEN_FORMATS, writeAs } from "../writers/index.js";
import { frozen, histories } from "./testing/histories.js";

const RUNS = { seed: 3, numRuns: 25 };
const SCHEMAS = { "ai-sdk": modelMessageSchema, "openai-agents": protocol.ModelItem };
const WITH_CLAUDE = ["anthropic", "bedrock", "ai-sdk", "langchain"];

const listOf = (request) => request.messages ?? request.input ?? request.contents;
const spoken = (request) => readPayload(request).messages.filter(({ role }) => role !== "instruction");
const placeless = (messages) => messages.map(({ origin, ...message }) => message);
const partsOf = (request, kind) => spoken(request).flatMap(({ parts }) => parts.filter((part) => part.kind === kind));

/** With the budget that the error names, when the one asked for is too small. */
function compressWithin(request, maxTokens) {
  try {
    return { ...compressAny(request, { maxTokens }), maxTokens };
  } catch (error) {
    if (!(error instanceof BudgetTooSmallError)) throw error;
    return { ...compressAny(request, { maxTokens: error.smallestBudget }), maxTokens: error.smallestBudget };
  }
}

describe.each(WRITTEN_FORMATS)("%s", (format) => {
  const styles = [
    {},
    { reasoning: true },
    ...(WITH_CLAUDE.includes(format) ? [{ reasoning: true, model: "claude-opus-5-5" }] : []),
  ];
  const requests = fc
    .tuple(histories, fc.constantFrom(...styles))
    .map(([history, style]) => frozen(writeAs(format, history, style)));
  const shares = fc.integer({ min: 1, max: 95 }).map((percent) => percent / 100);

  function expectLawful(request, { payload, report }) {
    expect(report.format).toBe(format);
    expect(faultsOf(request, format)).toEqual([]);
    expect(faultsOf(payload, format, request)).toEqual([]);
    for (const item of SCHEMAS[format] ? listOf(payload) : []) SCHEMAS[format].parse(item);

    const withoutList = (body) => Object.entries(body).filter(([, value]) => value !== listOf(body));
    expect(withoutList(payload)).toEqual(withoutList(request));
    expect(spoken(payload)[0].parts).toEqual(spoken(request)[0].parts);
    expect(partsOf(request, "call")).toEqual(expect.arrayContaining(partsOf(payload, "call")));
    expect(partsOf(request, "reasoning")).toEqual(expect.arrayContaining(partsOf(payload, "reasoning")));

    expect(report.origins).toHaveLength(listOf(payload).length);
    expect(report.origins).toEqual(report.origins.toSorted((a, b) => a - b));
    expect(countPayloadTokens(payload)).toBeLessThanOrEqual(report.compressedTokens);
    expect(report.compressedTokens).toBeLessThanOrEqual(countPayloadTokens(request));
  }

  test("the same content reads the same as in Chat Completions", () => {
    fc.assert(
      fc.property(histories, fc.boolean(), (history, reasoning) => {
        const [request, chat] = [format, "openai-chat"].map((name) => writeAs(name, history, { reasoning }));
        expect(placeless(spoken(request))).toEqual(placeless(spoken(chat)));
        expect(countPayloadTokens(request)).toBe(countPayloadTokens(chat));
      }),
      RUNS,
    );
  });

  test("a message reads the same whatever follows it, in a request or a bare list", () => {
    fc.assert(
      fc.property(histories, fc.nat(), (history, pick) => {
        const start = writeAs(format, history.slice(0, 2 + (pick % (history.length - 1))));
        const whole = spoken(writeAs(format, history));
        for (const read of [spoken(start), spoken(listOf(start))]) expect(read).toEqual(whole.slice(0, read.length));
      }),
      RUNS,
    );
  });

  test("with nothing to cut, the payload is equal to the input", () => {
    fc.assert(
      fc.property(requests, (request) => {
        expect(compressAny(request, { maxTokens: 1e9 }).payload).toStrictEqual(request);
      }),
      RUNS,
    );
  });

  test("a target gives a valid request, in which no tool speaks as the user", () => {
    fc.assert(
      fc.property(requests, shares, (request, targetReduction) => {
        const result = compressAny(request, { targetReduction });
        expectLawful(request, result);
        const said = spoken(result.payload).filter(({ role }) => role === "user");
        expect(JSON.stringify(said)).not.toMatch(/wrote src|ORD-/);
      }),
      RUNS,
    );
  });

  test("a budget is kept with a valid request, and compressing again changes nothing", () => {
    fc.assert(
      fc.property(requests, shares, (request, share) => {
        const result = compressWithin(request, Math.ceil(share * share * countPayloadTokens(request)));
        expectLawful(request, result);
        expect(countPayloadTokens(result.payload)).toBeLessThanOrEqual(result.maxTokens);
        expect(compressAny(result.payload, { maxTokens: result.maxTokens }).payload).toStrictEqual(result.payload);
      }),
      RUNS,
    );
  });

  test("a damaged request is read, or refused with a coded error", () => {
    const damage = (value, picks, junk) => {
      if (picks.length === 0 || typeof value !== "object" || value === null || Object.keys(value).length === 0)
        return junk;
      const key = Object.keys(value)[picks[0] % Object.keys(value).length];
      return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
        [key]: damage(value[key], picks.slice(1), junk),
      });
    };
    const junk = fc.constantFrom(null, undefined, 7, true, "", "x", [], [null], [[]], {}, Object.create(null));
    fc.assert(
      fc.property(
        requests,
        fc.array(fc.tuple(fc.array(fc.nat(), { maxLength: 6 }), junk), { minLength: 10 }),
        (request, faults) => {
          for (const [picks, value] of faults) {
            try {
              readPayload(damage(listOf(request), picks, value));
            } catch (error) {
              expect(error).toMatchObject({ name: "DagcError" });
            }
          }
        },
      ),
      RUNS,
    );
  });
});
