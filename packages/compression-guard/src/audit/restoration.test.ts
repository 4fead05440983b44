import { expect, test } from "vitest";
import { restorationText } from "./restoration.js";

test.each([
  ["ch_71Kd58", 'The assistant acted on: "ch_71Kd58"'],
  ["I chose SQLite.", 'The assistant decided: "I chose SQLite."'],
  ["我们决定使用SQLite。", 'The assistant decided: "我们决定使用SQLite。"'],
])("a lost decision %s is restored as what it was", (original, line) => {
  expect(restorationText([{ kind: "decision", status: "missing", original }])).toContain(line);
});
