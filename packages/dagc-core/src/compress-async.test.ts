import { expect, test } from "vitest";
import { compress, compressAsync } from "./index.js";
import { assistant, OPENING, readable, round, user } from "./testing/chat.js";
import { Dice } from "./testing/dice.js";
import { Texts } from "./testing/texts.js";

const texts = new Texts(new Dice(2));
const topics = ["zebra", "walrus", "heron", "otter", "gecko", "bison"];
const page = (topic) => Array.from({ length: 40 }, () => `${topic} ${texts.words(6, 9)}`).join("\n");
const history = [
  ...OPENING,
  ...topics.flatMap((topic, at) => round(topic, "read", { page: at }, page(topic))),
  assistant("I have read them all."),
  user("Tell me about the one we came for."),
];

/** Finds that the user's question means this topic. */
const meaning = (topic) => ({
  embed: async (all) => all.map((text) => (text.includes(topic) || text.includes("came for") ? [1, 0] : [0, 1])),
});

test("without an embedder it gives what compress gives", async () => {
  expect(await compressAsync(history, { maxTokens: 900 })).toEqual(compress(history, { maxTokens: 900 }));
});

test("it keeps more of what the embedder finds close to the newest turn, and still meets the target", async () => {
  async function linesOf(topic, wanted) {
    const { messages, report } = await compressAsync(history, { embedder: meaning(wanted), targetReduction: 0.6 });
    expect(report.reduction).toBeGreaterThanOrEqual(0.6);
    return readable(messages).split(topic).length;
  }
  expect(await linesOf("otter", "otter")).toBeGreaterThan(await linesOf("otter", "gecko"));
});

test.each([
  ["is no embedder", {}],
  ["gives too few vectors", { embed: async () => [[1]] }],
  ["fails", { embed: () => Promise.reject(new Error("rate limit")) }],
])("what %s is a coded error", async (_, embedder) => {
  await expect(compressAsync(history, { embedder })).rejects.toMatchObject({
    name: "DagcError",
    message: expect.stringContaining("embedder"),
  });
});
