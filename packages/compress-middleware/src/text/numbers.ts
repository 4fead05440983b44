import { matchesOf } from "./patterns.js";

export interface Figure {
  value: number;
  /** How many decimals it was written with. */
  decimals: number;
  start: number;
  end: number;
}

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const NUMERALS = new Map<string, number>([
  ...SMALL.split(" ").map((word, value) => [word, value] as const),
  ...TENS.split(" ").map((word, index) => [word, 20 + 10 * index] as const),
  ...[..."零一二三四五六七八九"].map((digit, value) => [digit, value] as const),
  ...Object.entries({ 两: 2, 十: 10, 百: 100, 千: 1e3, 万: 1e4, 亿: 1e8 }),
  ...Object.entries({ hundred: 100, thousand: 1e3, k: 1e3, million: 1e6, billion: 1e9 }),
]);

const WORD = `(?:${`${TENS} ${SMALL}`.replaceAll(" ", "|")})\\b`;
const SCALE = "(?:hundred|thousand|million|billion)\\b";
const FIGURE = new RegExp(
  [
    // A hyphen after a word or a number joins; elsewhere it is a sign. Versions and O(n^2) are names.
    String.raw`(?<![\w.]|O\([^()]{0,20})(?!\d+\.\d+\.\d)(?<sign>-[$€£¥]?)?(?<digits>\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.(?<decimals>\d+))?(?<exponent>e[-+]?\d+)?(?:/(?<divisor>\d+)(?!\.\d))?(?: ?(?<scale>${SCALE}|k\b|[千万亿](?![克米瓦])))?`,
    // "One" is mostly a pronoun, and 一 part of a word, unless something is being counted.
    String.raw`\b(?!(?<!^|[:=] |\b(?:is|are|be|was|ha[sd]|have|only|exactly|just|gets?|leaves|needs?) )one\b(?! ${SCALE})|one of)(?<english>${WORD}(?:[ -](?:${WORD}|${SCALE})|(?<=${SCALE}) and ${WORD}){0,8})`,
    "(?<![第统唯之同周期])(?<chinese>[一二两三四五六七八九十][零一二两三四五六七八九十百千万亿]{1,12}|[零二两三四五六七八九十](?![分足])|(?<=[是为共剩有要])一(?=[元天年岁只人次]|小时|$))",
  ].join("|"),
  "gi",
);

const SPELLED_SIGN = /\b(?:negative|(?:is|be|at|to|of|equals) minus) $|[是为]负$/i;

/** Whether a lower-case word is a number, or a Chinese word begins with one. */
export function isNumeral(word: string): boolean {
  return word !== "one" && word !== "k" && (NUMERALS.has(word) || (word > "\u4e00\uffff" && NUMERALS.has(word[0])));
}

/** The numbers in a text, whether in digits, in English words or in Chinese numerals. */
export function figuresIn(text: string): Figure[] {
  return matchesOf(text, FIGURE).map(({ 0: found, index: start, groups = {} }) => {
    const { sign, digits = "", decimals = "", exponent = "", divisor = "1", scale = "", english, chinese } = groups;
    const numerals = english?.toLowerCase().split(/ and |[ -]/) ?? chinese?.split("");
    const written = Number(`${sign ? "-" : ""}${digits.replaceAll(",", "")}.${decimals}0${exponent}`);
    const value = numerals ? sumOf(numerals) : (written / Number(divisor)) * (NUMERALS.get(scale.toLowerCase()) ?? 1);
    const isExact = divisor !== "1" && !Number.isInteger(value);
    const places = scale || exponent ? 0 : decimals.length;
    const isNegative = SPELLED_SIGN.test(text.slice(Math.max(0, start - 20), start));
    return {
      value: isNegative ? -value : value,
      decimals: isExact ? Number.POSITIVE_INFINITY : places,
      start,
      end: start + found.length,
    };
  });
}

/** Equal, or one is the other rounded to two or more decimals. */
export function sameFigure(a: Figure, b: Figure): boolean {
  const decimals = Math.min(a.decimals, b.decimals);
  const isRounded = a.decimals !== b.decimals && decimals >= 2;
  return Math.abs(a.value - b.value) <= (isRounded ? 0.5 * 10 ** -decimals : Math.abs(a.value) * 1e-15);
}

/** A numeral multiplies the smaller ones before it, and is added to the larger: two hundred five, 三万五千. */
function sumOf(numerals: string[]): number {
  const parts: number[] = [];
  for (const numeral of numerals) {
    const value = NUMERALS.get(numeral) ?? 0;
    let factor = 0;
    while ((parts.at(-1) ?? value) < value) factor += parts.pop() ?? 0;
    parts.push(value * (factor || 1));
  }
  return parts.reduce((sum, part) => sum + part, 0);
}
