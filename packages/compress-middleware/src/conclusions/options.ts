import { anyOf, matchesOf } from "../text/patterns.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const OPTION = anyOf(
  [
    // A lone capital, unless it is a unit, an initial, a variable, or the article.
    /(?<![\w°./'-]|\d )(?:([B-H])|(A)(?! (?!is\b|was\b|seems|looks|wins|fits|and\b|or\b|over\b|as\b|because|since|it\b|remains|has\b|gets|would|should)[a-z\d]))(?![\w+#'-]|\.\w| ?=)/,
    /\b(?:[Oo]ption|[Cc]hoice|[Pp]lan|[Pp]roposal|[Aa]lternative|[Cc]andidate) #?\(?([A-Hb-h1-9])\b/,
    /(?<!\w)\(([a-h])\)/,
    /\b(first|second|third|fourth|fifth) (?:option|choice|plan|proposal|alternative|one)\b/,
    /(?:方案|选项) ?([1-9一二三四五])|第([1-9一二三四五])[个种]?(?:方案|选项|项)/,
  ],
  "g",
);

export const OPENS_ON_OPTION = /^(?:\(?[A-H][).:]|[Oo]ption [A-H]\b)/;

/** The options that a text names, counted from 0, so that "(B)", "option 2" and 第二个方案 are the same. */
export function optionsIn(text: string): number[] {
  const names = matchesOf(text, OPTION).map((match) => match.slice(1).find(Boolean)?.toLowerCase() ?? "");
  const places = names.map((name) =>
    Math.max(...[ORDINALS, [..."abcdefgh"], [..."123456789"], [..."一二三四五"]].map((list) => list.indexOf(name))),
  );
  return [...new Set(places)].sort();
}

export function withoutOptions(text: string): string {
  return text.replace(OPTION, " ");
}
