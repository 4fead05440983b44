import { expect, test } from "vitest";
import { compress } from "../compress.js";

test("an agent's words never move into another agent's message", () => {
  const filler = (name) => Array.from({ length: 30 }, (_, n) => `Remark ${name} adds point ${n} at length.`).join(" ");
  const history = [
    { role: "user", content: "Pick a queue." },
    ...["ada", "bob", "cyd", "dee", "eve"].map((name) => ({
      role: "assistant",
      name,
      content: `${filler(name)} I recommend queue_${name} because ${name} has run it. ${filler(name)}`,
    })),
  ];
  const { messages } = compress(history, { targetReduction: 0.7, protectJudgments: false });
  const reasons = messages.flatMap(({ name, content }) =>
    [...content.matchAll(/because (\w+) has run it/g)].map((match) => [name, match[1]]),
  );
  expect(reasons).toHaveLength(5);
  for (const [speaker, author] of reasons) expect(speaker).toBe(author);
});
