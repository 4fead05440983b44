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

const chatter = "Here is some background that nothing depends on. ".repeat(60);

test("an answer keeps its question at any target", () => {
  const history = [
    { role: "user", content: "Tidy the database." },
    { role: "assistant", content: `${chatter}Shall I drop table users_old?` },
    { role: "user", content: "No, leave it." },
    { role: "assistant", content: "Understood." },
  ];
  expect(compress(history, { targetReduction: 1 }).messages[1].content).toContain("Shall I drop table users_old?");
});

test("a mark never shows a forbidden value without its negation", () => {
  const history = [
    { role: "user", content: "Tidy the database." },
    {
      role: "assistant",
      content: `${chatter}I will never touch prod-db-7. The problem is index idx_41 on a table of ours.`,
    },
    { role: "user", content: "Go on." },
    { role: "assistant", content: "Working." },
  ];
  const shown = [];
  for (let maxTokens = 40; maxTokens < 90; maxTokens++) {
    const text = JSON.stringify(compress(history, { maxTokens }).messages);
    if (text.includes("prod-db-7")) shown.push(text);
  }
  expect(shown.some((text) => text.includes("earlier turn"))).toBe(true);
  for (const text of shown) expect(text).toContain("never touch prod-db-7");
});
