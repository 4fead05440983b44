import { countTokens } from "@dagc/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MessageCompressor } from "../index.js";
import { REPORT } from "../testing/report.js";

const compress = (text, options) => new MessageCompressor(options).compress(text).compressed;

test("it halves a report and keeps its conclusion, figures, identifiers and negations", () => {
  const result = new MessageCompressor().compress(REPORT);
  for (const fact of [
    "180 ms to 940 ms",
    "`loadCart` in src/cart/store.ts",
    "is not the cause",
    "Do not restart",
    "index on cart_items",
  ]) {
    expect(result.compressed).toContain(fact);
  }
  expect(result.compressed).not.toMatch(/Great question|Let me think|Basically|hope this helps/);
  expect(result.savingsPct).toBeGreaterThanOrEqual(0.5);
  expect(result).toMatchObject({
    originalTokens: countTokens(REPORT),
    compressedTokens: countTokens(result.compressed),
  });
  expect(result.sentencesKept + result.sentencesRemoved).toBe(15);
});

test("a lower ratio keeps less, and 1 removes only filler", () => {
  const sizes = [0.2, 0.6, 0.8, 1].map((targetRatio) => compress(REPORT, { targetRatio }).length);
  expect(sizes).toEqual([...new Set(sizes)].sort((a, b) => a - b));
  expect(compress(REPORT, { targetRatio: 1, removeFiller: false })).toBe(REPORT);
  expect(compress("Well, basically, the job ran. It is worth noting that fooBar failed.", { targetRatio: 1 })).toBe(
    "The job ran. fooBar failed.",
  );
});

test("filler stays where it is quoted, and hedges stay", () => {
  const text = 'I think it probably works. The log says "it is, basically, fine". Run `a, basically, b` now.';
  expect(compress(text, { targetRatio: 1 })).toBe(text);
});

test("short sentences go first", () => {
  const text = `Cats purr. Dogs bark. Owls hoot. ${REPORT}`;
  expect(compress(text, { targetRatio: 0.8 })).toContain("Cats purr.");
  expect(compress(text, { targetRatio: 0.8, minSentenceLength: 20 })).not.toMatch(/purr|bark|hoot/);
});

test.each([
  ["fenced code", "```py\n# Basically, this is it. Really.\ndef f():\n\n    return 1\n```"],
  ["a fence within a fence", "````md\n```js\nlet a. B\n```\n\nMore text. And more.\n````"],
  ["Markdown that holds code", "```markdown\n```sh\nls\n```\nMore text. And more.\n```"],
  ["indented code", "    x = load()\n    print(x)"],
  ["unfenced code", "function f() {\n  // One. Two.\n\n  return g;\n}"],
  ["JSON", JSON.stringify({ note: "One thing. Another thing.", list: [{ a: "}" }, {}] }, null, 2)],
  ["JSON in a sentence", 'It sent {"id": 77, "note": "All good. Nothing else. Done."} back.'],
  ["a table", "| Name | Note |\n| --- | --- |\n| a | Fine. Really. |\n| b | Also fine. |"],
  ["a table without borders", "Name | Note\n--- | ---\na | Fine. Really.\nb | Also fine."],
  ["CSV", 'name,city\nAlice,Paris\nBob,"Lyon, France"\nCarol,Nice\nDave,Lille'],
  ["a table with tabs", "Name\tCity\nAlice\tParis\nBob\tLyon\nCarol\tNice"],
  ["a script", "import os\nx = load(path)\ny = clean(x)\nsave(y)\nOrder.flush()"],
  ["commands", "cd app\nnpm install\ngit commit\ngit push"],
  ["SQL", "DELETE FROM orders\nWHERE status = 'open'\n  AND region = 'north'"],
  ["YAML", "name: build the thing\nabout: Runs the checks. Then it ships.\njobs:\n  - test\nowner: Platform team"],
  ["TOML", '[server]\nhost = "localhost"\n\n[client]\nname = "web app"\ntheme = "dark"'],
  ["a diff", "--- a/x.py\n+++ b/x.py\n@@ -1,4 +1,4 @@\n def f():\n-    return one\n+    return two\n\n print(f)"],
  ["a JSON string", '"The cache is fine. Many teams see this. It is worth a look."'],
  ["a quotation", 'Ann wrote: "Order 4417 was late. I am unhappy. Please call me."'],
  [
    "a procedure",
    "1. Stop the pool.\n2. Take a snapshot.\n3. Keys come next.\n4. Update the vault.\n5. Start it again.",
  ],
  ["a URL", "See https://example.com/a.B?q=1.C&x=y!Z for more."],
  ["a wrapped sentence", "Whatever else happens during the night, you must not\nrestart the queue."],
])("%s is never broken", (_, block) => {
  for (const newline of ["\n", "\r\n"]) {
    const [text, expected] = [`${REPORT}\n\n${block}\n\n${REPORT}`, block].map((it) => it.replaceAll("\n", newline));
    expect(compress(text, { targetRatio: 0.3 })).toContain(expected);
  }
});

test("a message that is only data, or only one sentence, is unchanged", () => {
  for (const text of [
    "",
    " \n",
    "Thanks!",
    "One sentence of no consequence at all.",
    '[\n  "A. B.",\n  "C. D."\n]\n',
    "    a()\n    b()",
  ]) {
    expect(new MessageCompressor({ targetRatio: 0 }).compress(text)).toMatchObject({ compressed: text, savingsPct: 0 });
  }
});

test("an item keeps its lead-in, and a pronoun its antecedent", () => {
  const text = `${REPORT}\n\nThese are safe to delete:\n- build_cache\n\nThe replica lags. It drops 12 writes a day.`;
  expect(compress(text)).toContain(
    "These are safe to delete:\n- build_cache\n\nThe replica lags. It drops 12 writes a day.",
  );
});

test("identifiers stay even where they leave no room to meet the target", () => {
  const steps = Array.from(
    { length: 30 },
    (_, n) => `- Then move \`step${n}\` to src/jobs/part${n}.ts, as planned.`,
  ).join("\n");
  expect(compress(`${REPORT}\n\n${steps}`)).toContain(steps);
});

test("prose that is wrapped at the margin is still prose", () => {
  const wrapped = REPORT.replace(/(.{60,75}) /g, "$1\n");
  expect(new MessageCompressor().compress(wrapped).savingsPct).toBeGreaterThan(0.4);
});

test.each(["Only ship once it is approved.", "The team must sign off on it."])("the rule %j stays", (rule) => {
  expect(compress(REPORT.replace("\n\n", `\n\n${rule}\n\n`))).toContain(rule);
});

test("Chinese works", () => {
  const text =
    "这是一个很好的问题。我花了一些时间查看了相关的资料，发现可以讨论的内容非常多。值得注意的是，订单接口的延迟从180毫秒升到了940毫秒。很多团队在成长的过程中都会遇到类似的情况。缓存不是原因。看待这件事情的角度有很多，各有各的道理。保持耐心和良好的沟通总是很有帮助的。因此，我建议给购物车表加索引。希望对你有帮助！";
  expect(compress(text)).toMatch(
    /^订单接口的延迟从180毫秒升到了940毫秒。.*缓存不是原因。因此，我建议给购物车表加索引。$/,
  );
  expect(countTokens(compress(text))).toBeLessThanOrEqual(countTokens(text) / 2);
});

test("the result is never longer or empty, and holds only the original's text, in order", () => {
  const pieces = [
    "The cat sat",
    "not",
    "42",
    ". ",
    "。",
    "\n",
    "\n\n",
    "- ",
    "```",
    "{",
    "}",
    '"',
    "|",
    "😀",
    "好的",
    " ",
    ":",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 80 }).map((it) => it.join(""));
  fc.assert(
    fc.property(texts, fc.double({ min: 0, max: 1, noNaN: true }), (text, targetRatio) => {
      const result = new MessageCompressor({ targetRatio, removeFiller: false }).compress(text);
      expect(result.compressedTokens).toBeLessThanOrEqual(result.originalTokens);
      expect(result.compressed === "").toBe(text === "");
      let at = 0;
      for (const character of result.compressed.replace(/\s/g, "")) {
        at = text.indexOf(character, at) + 1;
        expect(at).toBeGreaterThan(0);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("bad input is named", () => {
  expect(() => new MessageCompressor({ targetRatio: 50 })).toThrow("targetRatio must be a share from 0 to 1, not 50");
  expect(() => compress(null)).toThrow("must be a string, not null");
  expect(() => compress("x".repeat(8_000_001))).toThrow(expect.objectContaining({ code: "LIMIT_EXCEEDED" }));
});
