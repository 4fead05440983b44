import { expect, test } from "vitest";
import { user } from "../testing/histories.js";
import { commandContestant, workerContestant } from "./command.js";

const node = (script) => `"${process.execPath}" -e '${script}'`;
const history = [user("one"), user("два 😀")];
const budget = { maxTokens: 7, targetReduction: 0.25 };

test("a command reads a history and its budget, and writes a history", async () => {
  const script = `const h = JSON.parse(fs.readFileSync(0)); const { DAGC_MAX_TOKENS: a, DAGC_TARGET_REDUCTION: b } = process.env;
    console.log(JSON.stringify([h[1], { role: "user", content: a + " " + b }], null, 2))`;
  expect(await commandContestant("x", node(script)).compress(history, budget)).toEqual([history[1], user("7 0.25")]);
});

test.each([commandContestant, workerContestant])(
  "a failure is told with the command's last words",
  async (contestant) => {
    const crashing = contestant("x", node(`console.error("trace\\nno such model"); process.exit(3)`));
    await expect(crashing.compress(history, budget)).rejects.toThrow(/ended with 3: no such model$/);
    await expect(contestant("x", "echo hello").compress(history, budget)).rejects.toThrow(/wrote no JSON history/);
  },
);

test("a worker answers every request from one process", async () => {
  const script = `let n = 0; readline.createInterface(process.stdin).on("line", (line) => {
    const { history, maxTokens } = JSON.parse(line); console.log(JSON.stringify([history[1], ++n, maxTokens])) })`;
  const worker = workerContestant("x", node(script));
  expect(await worker.compress(history, budget)).toEqual([history[1], 1, 7]);
  expect(await worker.compress(history, budget)).toEqual([history[1], 2, 7]);
  await worker.close();
});
