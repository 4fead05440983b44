import { expect, test } from "vitest";
import { mean } from "./figures.js";
import { entrant, race } from "./race.js";
import { gapsMarkdown } from "./report.js";
import { rowsOf } from "./rows.js";

const lap = (name, goal, ...times) => ({ name, goal, samples: times.map((ms) => ({ ms, result: undefined })) });

test("each entrant sees each timed input once, after the warm-ups, and they take turns at going first", async () => {
  const calls = [];
  const noting = (name) => entrant(name, (input) => calls.push(name + input));
  const laps = await race({ label: "", warmUps: [0], timed: [1, 2] }, [noting("a"), undefined, noting("b")]);
  expect(calls).toEqual(["a0", "b0", "a1", "b1", "b2", "a2"]);
  expect(laps.map(({ samples }) => samples.length)).toEqual([2, 2]);
});

test("a slow peer takes the first inputs only", async () => {
  const seen = [];
  const slow = { ...entrant("slow", (input) => seen.push(input)), takes: 1 };
  await race({ label: "", warmUps: ["x", "y", "z"], timed: [1, 2, 3] }, [slow]);
  expect(seen).toEqual(["x", "y", 1]);
});

test("dagc is compared with a peer on the inputs that both took", () => {
  const [{ cells }] = rowsOf("job", "", [lap("dagc", undefined, 1, 3, 500), lap("peer", 1, 10, 30)], { average: mean });
  expect(cells).toMatchObject({ Runs: 2, dagc: "2 ms", "Its time": "20 ms", "dagc is": "10x faster" });
});

test("the gaps are the missed goals, worst first", () => {
  const laps = [
    lap("dagc", 1, 10),
    lap("met", 5, 60),
    lap("near", 5, 40),
    lap("far", 1, 2),
    lap("yardstick", undefined, 1),
  ];
  const text = gapsMarkdown([{ name: "part", peers: [], tables: [{ caption: "", rows: rowsOf("job", "", laps) }] }]);
  expect(text).toContain("2 of 3 comparisons miss");
  expect(text.match(/(?<=beside )\w+/g)).toEqual(["far", "near"]);
});
