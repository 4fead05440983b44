import { expect, test } from "vitest";
import { confidenceInterval } from "./bootstrap.js";
import { cohensD } from "./cohens-d.js";
import { mean } from "./summary.js";
import { bonferroni, wilcoxon } from "./wilcoxon.js";

// The expected values are those of SciPy 1.17.1: stats.wilcoxon, stats.bootstrap, and stats.ttest_ind for Cohen's d.
const series = (length, value) => Array.from({ length }, (_, at) => value(at));
const againstZero = (length, value) => [series(length, value), series(length, () => 0)];
const first = series(40, (at) => ((at * 37) % 101) / 100);
const second = series(40, (at) => ((at * 53) % 89) / 120);

test.each([
  [
    "few pairs",
    [
      [1.83, 0.5, 1.62, 2.48, 1.68, 1.88, 1.55, 3.06, 1.3],
      [0.878, 0.647, 0.598, 2.05, 1.06, 1.29, 1.06, 3.14, 1.29],
    ],
    5,
    0.0390625,
  ],
  [
    "few pairs with ties and zeros",
    [
      [3, 5, 5, 8, 2, 9, 4, 7, 7, 6],
      [1, 5, 3, 4, 4, 2, 3, 6, 7, 1],
    ],
    4,
    0.0546875,
  ],
  ["20 pairs with ties", againstZero(20, (at) => ((at * 7) % 5) - 1), 18, 0.008498911869202317],
  ["40 pairs", againstZero(40, (at) => (at + 1) * (at % 3 ? 1 : -1)), 287, 0.1000314528009767],
  ["80 pairs", againstZero(80, (at) => (at + 1) * (at % 3 ? 1 : -1)), 1080, 0.009597730259088895],
  ["a far tail", againstZero(200, (at) => ((at * 7) % 9) - 2), 2036, 4.930422425051276e-18],
  ["no effect", againstZero(60, (at) => (at + 1) * (at % 2 ? 1 : -1)), 900, 0.9120730845618369],
])("the Wilcoxon test matches SciPy on %s", (_, [a, b], statistic, p) => {
  const result = wilcoxon(a, b);
  expect(result.statistic).toBe(statistic);
  expect(result.p / p).toBeCloseTo(1, 9);
});

test("equal samples show no difference, and unpaired ones are refused", () => {
  expect(wilcoxon([1, 2], [1, 2]).p).toBe(1);
  expect(() => wilcoxon([1, 2], [1])).toThrow(/same length/);
});

test("Bonferroni's correction stops at 1", () => {
  expect([bonferroni(0.01, 4), bonferroni(0.4, 4)]).toEqual([0.04, 1]);
});

test("Cohen's d matches SciPy, and is undefined without spread", () => {
  expect(cohensD(first, second)).toBeCloseTo(0.5239155401778537, 12);
  expect(cohensD([1, 1], [0, 0])).toBeNull();
  expect(cohensD([1], [0])).toBeNull();
});

test("the bootstrap interval matches SciPy's, and follows its seed", () => {
  const [low, high] = confidenceInterval(first, mean);
  expect(low).toBeCloseTo(0.40725, 2);
  expect(high).toBeCloseTo(0.5895, 2);
  expect(confidenceInterval(first, mean)).toEqual([low, high]);
  expect(confidenceInterval(first, mean, { seed: 1 })).not.toEqual([low, high]);
  expect(confidenceInterval([1], mean)).toBeNull();
});
