import type { Concept } from "./lexicon.js";

const numbered = (names: string, value: (at: number) => number): [string, number][] =>
  names.split(" ").flatMap((spellings, at) => spellings.split("|").map((name): [string, number] => [name, value(at)]));

const NUMBER_WORDS = new Map([
  ...numbered(
    "zero one|single two|twice|double three four five six seven eight nine ten eleven twelve|dozen thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
    (at) => at,
  ),
  ...numbered("twenty thirty forty fifty sixty seventy eighty ninety", (at) => 20 + at * 10),
  ...numbered("零 一 二|两 三 四 五 六 七 八 九", (at) => at),
]);
const SCALES = new Map(
  Object.entries({ 十: 10, hundred: 100, 百: 100, thousand: 1e3, k: 1e3, grand: 1e3, 千: 1e3, 万: 1e4, million: 1e6 }),
);
const UNITS = new Map(
  Object.entries({
    time: {
      "ms|millisecond|毫秒": 1,
      "s|sec|second|秒": 1e3,
      "min|minute|分钟": 6e4,
      "h|hr|hour|小时": 36e5,
      "day|天": 864e5,
      "week|周|星期": 6048e5,
      "month|个月": 2592e6,
      "year|年": 31104e6,
    },
    size: { "kb|kilobyte": 1, "mb|megabyte": 1e3, "gb|gigabyte": 1e6, "tb|terabyte": 1e9 },
    mass: { "mg|milligram|毫克": 1, "g|gram|克": 1e3 },
    share: { "%|percent": 1 },
  }).flatMap(([dimension, units]) =>
    Object.entries(units).flatMap(([names, size]) =>
      names.split("|").map((name) => [name, { dimension, size }] as const),
    ),
  ),
);
const WEEKDAYS = new Map([
  ...numbered("monday tuesday wednesday thursday friday saturday sunday", (at) => at),
  ...numbered("一 二 三 四 五 六 日|天", (at) => at).flatMap(([day, at]): [string, number][] => [
    [`周${day}`, at],
    [`星期${day}`, at],
  ]),
]);
const MONTHS = new Map(
  numbered(
    "january|jan february|feb march april|apr may june july august|aug september|sept|sep october|oct november|nov december|dec",
    (at) => at + 1,
  ),
);
const CLOCK_WORDS = new Map(Object.entries({ noon: 12, midday: 12, midnight: 0 }));
/** The words with which a quantity can start. Nearly all others are passed over with one look-up. */
const OPENING_WORDS = new Set([
  ...[NUMBER_WORDS, SCALES, MONTHS, CLOCK_WORDS].flatMap((names) => [...names.keys()]),
  ...[...WEEKDAYS.keys()].flatMap((day) => [day, `${day}s`]),
  ...["a", "an", "周", "星"],
]);
const STARTS_WITH_DIGIT = /^\d/;
/** Units and weekdays in Chinese span up to this many tokens. */
const LONGEST_NAME = 3;

const value = (family: string, name: string | number, measure?: string): Concept => ({
  key: `${family} ${name}`,
  family,
  side: `${name}`,
  measure,
});

/** Replaces numbers, clock times and dates with concepts that are equal however they were spelled. */
export function readQuantities(tokens: string[]): (string | Concept)[] {
  const lower = tokens.map((token) => token.toLowerCase());
  const read: (string | Concept)[] = [];
  for (let at = 0; at < tokens.length; ) {
    if (!OPENING_WORDS.has(lower[at]) && !STARTS_WITH_DIGIT.test(lower[at])) {
      read.push(tokens[at++]);
      continue;
    }
    const [concepts, end] = readDate(lower, at) ?? readAmount(lower, at) ?? [[tokens[at] as string], at + 1];
    read.push(...concepts);
    at = end;
  }
  return read;
}

type Read = [Concept[], number] | undefined;

function lookUp<Value>(names: Map<string, Value>, tokens: string[], at: number): [Value, number] | undefined {
  const first = tokens[at] ?? "";
  const single =
    names.get(first) ?? (first.length > 2 && first.endsWith("s") ? names.get(first.slice(0, -1)) : undefined);
  if (first.length === 1 && first > "\u2e80") {
    for (let length = LONGEST_NAME; length > 1; length--) {
      const found = names.get(tokens.slice(at, at + length).join(""));
      if (found !== undefined) return [found, at + length];
    }
  }
  return single === undefined ? undefined : [single, at + 1];
}

function readDate(tokens: string[], at: number): Read {
  const token = tokens[at] as string;
  const weekday = lookUp(WEEKDAYS, tokens, at);
  if (weekday) return [[value("weekday", weekday[0])], weekday[1]];
  const month = MONTHS.get(token);
  if (month && (token !== "may" || /^\d/.test(tokens[at + 1] ?? ""))) return [[value("month", month)], at + 1];
  const hour = CLOCK_WORDS.get(token);
  if (hour !== undefined) return [[value("number", hour, `clock ${hour}`)], at + 1];
  const iso = /^\d{4}-(\d\d)-(\d\d)$/.exec(token);
  if (!iso) return undefined;
  return [[value("year", token.slice(0, 4)), value("month", Number(iso[1])), value("number", Number(iso[2]))], at + 1];
}

function readAmount(tokens: string[], at: number): Read {
  const number = readNumber(tokens, at);
  if (!number) return undefined;
  const [amount, end] = number;
  const next = tokens[end] ?? "";
  if (next === "月") return [[value("month", amount)], end + 1];
  if (/^(?:st|nd|rd|th)$/.test(next)) return [[value("number", amount)], end + 1];
  if (next === "am" || next === "pm") {
    return [[value("number", amount, `clock ${(amount % 12) + (next === "pm" ? 12 : 0)}`)], end + 1];
  }
  if (next === "点" && tokens[at] !== "一") {
    const late = amount < 12 && /下午|晚/.test(tokens.slice(Math.max(0, at - 2), at).join(""));
    return [[value("number", amount, `clock ${amount + (late ? 12 : 0)}`)], end + 1];
  }
  if (tokens[at]?.includes(":")) return [[value("number", amount, `clock ${amount}`)], end];
  const unit = lookUp(UNITS, tokens, end);
  if (unit) return [[value("number", amount, `${unit[0].dimension} ${amount * unit[0].size}`)], unit[1]];
  // Alone, these are mostly articles, pronouns and parts of other words.
  if (end === at + 1 && /^(?:a|an|一|千|万|百)$/.test(tokens[at] as string)) return undefined;
  return [[value("number", amount)], end];
}

function readNumber(tokens: string[], start: number): [number, number] | undefined {
  const first = tokens[start] as string;
  if (first === "a" || first === "an")
    return /^(?:hour|minute|year)$/.test(tokens[start + 1] ?? "") ? [1, start + 1] : undefined;
  const clock = /^(\d\d?):(\d\d)$/.exec(first);
  if (clock) return [Number(clock[1]) + Number(clock[2]) / 60, start + 1];
  if (first === "k" || (first === "千" && tokens[start + 1] === "万")) return undefined;

  let total = 0;
  let group = 0;
  let at = start;
  // Longer runs of digits are ids, and "3.10" is a version that is not 3.1: neither may be rounded.
  if (/^\d[\d,]{0,14}(?:\.\d{0,5}[1-9]|\.00)?$/.test(first)) [group, at] = [Number(first.replaceAll(",", "")), at + 1];
  else if (/^\d[\d.]*$/.test(first)) return undefined;
  for (; at < tokens.length; at++) {
    const token = tokens[at] as string;
    const [digit, scale] = [NUMBER_WORDS.get(token), SCALES.get(token)];
    if (digit !== undefined && (group === 0 || (group % 10 === 0 && digit < group && !/^\d/.test(first))))
      group += digit;
    else if (scale === undefined) break;
    else [total, group] = scale > total ? [(total + group || 1) * scale, 0] : [total + (group || 1) * scale, 0];
  }
  return at > start ? [total + group, at] : undefined;
}
