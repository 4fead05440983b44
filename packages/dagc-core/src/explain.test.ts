import { expect, test } from "vitest";
import { compress, explain } from "./index.js";
import { readable } from "./testing/chat.js";
import { formsOf } from "./testing/laws.js";
import { AGENT_KINDS, runOf } from "./testing/runs.js";

const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);

test.each(AGENT_KINDS)("it tells what compress does to a %s run", (kind) => {
  const history = runOf(kind, 15);
  for (const options of [{ targetReduction: 0.7 }, { maxTokens: 900 }]) {
    const { messages, report } = compress(history, options);
    const explained = explain(history, options);
    expect(explained.map(({ index, role }) => role === history[index].role || index === 0)).not.toContain(false);
    expect(sum(explained, "originalTokens")).toBe(report.originalTokens);
    expect(sum(explained, "compressedTokens")).toBe(report.compressedTokens);

    for (const { index, removed, stretches } of explained) {
      expect(stretches.filter(({ kept, reason }) => !reason || (removed && kept))).toEqual([]);
      if (history[index].tool_calls) continue;
      expect(formsOf(history[index].content)).toContain(stretches.map(({ text }) => text).join(""));
      const sent = readable(messages.filter((_, at) => report.origins[at] === index));
      for (const { text } of stretches.filter(({ kept }) => kept)) expect(sent).toContain(text);
    }
  }
});

test("when nothing has to go, all is kept", () => {
  const stretches = explain(runOf("coding", 5), { targetReduction: 0 }).flatMap((message) => message.stretches);
  expect(new Set(stretches.map(({ kept }) => kept))).toEqual(new Set([true]));
});
