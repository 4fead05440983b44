import fc from "fast-check";
import { getEncoding } from "js-tiktoken";
import { expect, test } from "vitest";
import { counterFor, countTokens } from "./counter.js";

const fragment = fc.constantFrom(
  ...["the", "The", "HTTP", "camelCase", "don't", "WE'LL", "'re", "'", "7", "12345", "/", "//", "{", '"}', ".", "_"],
  ...[
    " ",
    "  ",
    "\t",
    "\n",
    "\r\n",
    "\u00a0",
    "\u0085",
    "\v",
    "\0",
    "é",
    "e\u0301",
    "É",
    "中文",
    "²",
    "😀",
    "\ud83d",
    "→",
    "’",
    "\u3000",
    "\ufeff",
    "abcdefghijkl",
    "\0\0",
  ],
  "<|endoftext|>",
);
const text = fc.oneof(
  fc.array(fragment, { maxLength: 30 }).map((parts) => parts.join("")),
  fc.string({ unit: "binary" }),
);

test.each(["o200k_base", "cl100k_base"] as const)("counts as js-tiktoken does in %s", (name) => {
  const reference = getEncoding(name);
  const agrees = (sample) => expect(countTokens(sample, name)).toBe(reference.encode(sample, [], []).length);
  fc.assert(
    fc.property(text, (sample) => void agrees(sample)),
    { seed: 1, numRuns: 4000 },
  );
  for (const unit of ["a", " ", "中", "=-"]) agrees(unit.repeat(600));
});

test("stretches add up to the whole", () => {
  for (const counter of [counterFor(), counterFor((sample) => Math.ceil(sample.length / 3))]) {
    const sample = "first line\n  second line, cut in the middle of a word";
    const counts = counter.countStretches(sample, [11, 17, sample.length]);
    expect(counts.reduce((sum, count) => sum + count)).toBe(counter.count(sample));
  }
});

test("takes any tokenizer, and names a wrong one", () => {
  expect(countTokens("a b c", { encode: (sample) => sample.split(" ") })).toBe(3);
  expect(() => countTokens("a", "gpt2")).toThrow(/tokenizer must be .* not "gpt2"/);
  expect(() => countTokens("a", () => Number.NaN)).toThrow(/gave NaN/);
});
