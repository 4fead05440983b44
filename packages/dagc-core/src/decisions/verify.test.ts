import { expect, test } from "vitest";
import { verifyNoDecisionLoss } from "../index.js";
import { assistant, OPENING, round } from "../testing/chat.js";
import { writeAs } from "../writers/index.js";

const history = [...OPENING, ...round("1", "refund", { order_id: "ORD-104", path: 'C:\\new "x".txt' }, "ok")];
const summarised = (summary) => verifyNoDecisionLoss(history, [...OPENING, assistant(summary)]);

test("a history loses nothing against itself, in any format", () => {
  expect(verifyNoDecisionLoss(history, history)).toEqual({ ok: true, missing: [] });
  expect(verifyNoDecisionLoss(history, writeAs("gemini", history)).ok).toBe(true);
  expect(verifyNoDecisionLoss([], []).ok).toBe(true);
});

test("a value may stand anywhere, as in someone else's summary", () => {
  expect(summarised('I refunded ORD-104, see C:\\new "x".txt.').ok).toBe(true);
});

test("a lost value is named with its decision", () => {
  expect(summarised("I refunded ORD-104.")).toMatchObject({
    ok: false,
    missing: [{ decision: { action: "refund", messageIndex: 2 }, values: ['C:\\new "x".txt'] }],
  });
});

test("a longer id that starts alike is not the value", () => {
  expect(summarised('I refunded ORD-1049, see C:\\new "x".txt.').missing[0].values).toEqual(["ORD-104"]);
});
