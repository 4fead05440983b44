import { countTokens } from "@dagc/core";
import { expect, test } from "vitest";
import { formatFragments, inheritContext, packFragments, SkeletonCompressor, withInheritedContext } from "./index.js";
import { moduleOf } from "./testing/samples.js";

const files = ["cart", "user", "order", "mail"].map((name) => moduleOf(name));

test("SkeletonCompressor drops the least relevant fragments, and keeps the others whole and in order", async () => {
  const rated = files.map((file, n) => ({ ...file, relevance: [0.7, 0.1, 0.9, 0.3][n] }));
  const result = await new SkeletonCompressor({ skeletonRatio: 0.55 }).compress(rated);
  expect(result).toMatchObject({ fragments: [rated[0], rated[2]], dropped: ["user", "mail"] });
  expect(result.compressedTokens).toBeLessThanOrEqual(0.55 * result.originalTokens);
  expect(() => new SkeletonCompressor({ skeletonRatio: 30 })).toThrow(
    "skeletonRatio must be a share from 0 to 1, not 30",
  );
});

test("a grandchild inherits from a child's fragments, also after they have travelled as JSON", async () => {
  const child = await inheritContext(files, { budget: 800, task: "fix orderTotal1" });
  expect(child.fragments.map(({ depth }) => depth)).toEqual([1, 1, undefined, 1]);
  const grandchild = await inheritContext(JSON.parse(JSON.stringify(child.fragments)), { budget: 200, task: "mail" });
  expect(grandchild.fragments.map(({ depth }) => depth)).toEqual([0, 0, 0, 1]);
  expect(grandchild.text).toContain(
    "--- src/cart.ts (names)\ncartTotal0 cartTotal1 cartTotal2 cartTotal3 cartTotal4\n",
  );
  expect(countTokens(grandchild.text)).toBeLessThanOrEqual(200);
});

test("fragments are dropped only when their paths do not fit", async () => {
  const many = [...Array.from({ length: 60 }, (_, n) => moduleOf(`part${n}`, 1)), moduleOf("refund", 1)];
  const paths = countTokens(formatFragments(many.map((it) => ({ ...it, depth: -1 }))));
  expect((await inheritContext(many, { budget: paths })).dropped).toEqual([]);
  const tight = await inheritContext(many, { budget: paths - 1, task: "the refund" });
  expect(tight.fragments.length + tight.dropped.length).toBe(many.length);
  expect(tight.dropped).not.toEqual([]);
  expect(tight.text).toContain("refundTotal0(");
  expect(countTokens(tight.text)).toBeLessThan(paths);
  await expect(inheritContext(many, { budget: 2 })).rejects.toMatchObject({ code: "BUDGET_TOO_SMALL" });
});

test("a wrapped child gets a context fitted to each call's task", async () => {
  const child = (_task, fragments, suffix) => fragments.find(({ depth }) => depth === undefined).id + suffix;
  const wrapped = withInheritedContext(child, { budget: 800 });
  expect(await wrapped("fix userTotal0", files, "!")).toBe("user!");
  expect(await wrapped("fix mailTotal0", files, "?")).toBe("mail?");
  expect(() => withInheritedContext(child, {})).toThrow(/budget/);
});

test("a misspelt budget is refused, and does not mean no limit", async () => {
  await expect(packFragments([], { maxTokens: 100 })).rejects.toThrow('unknown option "maxTokens"');
  await expect(packFragments([], 100)).rejects.toThrow("options must be an object, not 100");
  expect(() => new SkeletonCompressor({ ratio: 0.9 })).toThrow('unknown option "ratio"');
});
