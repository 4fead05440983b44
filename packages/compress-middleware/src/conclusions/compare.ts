import { sameFigure } from "../text/numbers.js";
import type { Claim } from "./claim.js";
import type { Quantity } from "./quantity.js";
import { compareWording, replacesName, variesValue } from "./wording.js";

/** Two claims can also be about different things, which is neither agreement nor dissent. */
export type Relation = "agree" | "differ" | "unrelated";

export function compareClaims(a: Claim, b: Claim): Relation {
  if (a.options.length > 0 && b.options.length > 0) {
    return agreeIf(String(a.options) === String(b.options) && a.denies === b.denies);
  }
  if (a.reply !== undefined && b.reply !== undefined && a.reply !== b.reply) return "differ";
  if ((a.formula || b.formula) && [a, b].every(({ formula, result }) => formula || result)) {
    return agreeIf(a.formula === b.formula);
  }
  if (!(a.result && b.result) && variesValue(a.statement, b.statement)) return "differ";
  const wording = compareWording(a.words, b.words);
  if (a.figures.length > 0 && b.figures.length > 0) {
    const isReversed = a.denies !== b.denies || (wording === "agree" && a.negated !== b.negated && sameTerms(a, b));
    return agreeIf(sameFigures(a, b) && !isReversed && !replacesName(a.words, b.words));
  }
  const [verdictA, verdictB] = [verdictOf(a, b), verdictOf(b, a)];
  if (verdictA !== undefined && verdictB !== undefined) return agreeIf(verdictA === verdictB && wording !== "differ");
  if (wording !== "agree") return wording;
  // A result that only one of them gives is not agreed on by naming the same topic.
  if ([a, b].some(({ result, options }) => result && options.length === 0 && !namesSomething(a, b))) return "unrelated";
  return agreeIf(a.negated === b.negated);
}

function agreeIf(same: boolean): Relation {
  return same ? "agree" : "differ";
}

/** Beside a plain "no", a negated statement is a no as well. */
function verdictOf(claim: Claim, other: Claim): boolean | undefined {
  const isComparable = other.reply === undefined && other.verdict !== undefined;
  const own = isComparable ? (claim.verdict ?? claim.reply) : (claim.reply ?? claim.verdict);
  return own ?? (claim.negated && other.reply === false ? false : undefined);
}

function sameTerms(a: Claim, b: Claim): boolean {
  const [termsA, termsB] = [a, b].map(({ words }) => words.map(({ term }) => term).join(""));
  return termsA === termsB;
}

function namesSomething(a: Claim, b: Claim): boolean {
  return [a, b].some(({ words }) => words.filter(({ term }) => term).every(({ text }) => /^\p{Lu}/u.test(text)));
}

function sameFigures(a: Claim, b: Claim): boolean {
  const holds = (claim: Claim, figure: Quantity): boolean => claim.figures.some((it) => sameQuantity(it, figure));
  if (a.result && b.result) return sameQuantity(a.result, b.result);
  const result = a.result ?? b.result;
  if (result && a.figures.length !== b.figures.length) return holds(a, result) && holds(b, result);
  const [fewer, more] = a.figures.length <= b.figures.length ? [a.figures, b.figures] : [b.figures, a.figures];
  const matched = more.reduce(
    (count, figure) => count + Number(count < fewer.length && sameQuantity(fewer[count], figure)),
    0,
  );
  return matched === fewer.length;
}

function sameQuantity(a: Quantity, b: Quantity): boolean {
  if (a.unit && b.unit && a.unit !== b.unit) return false;
  return sameFigure(a, b) || (a.unit !== b.unit && sameFigure(asShare(a), asShare(b)));
}

function asShare(figure: Quantity): Quantity {
  return figure.unit === "percent" ? { ...figure, value: figure.value / 100, decimals: figure.decimals + 2 } : figure;
}
