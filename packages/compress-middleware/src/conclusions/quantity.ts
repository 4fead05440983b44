import { type Figure, figuresIn } from "../text/numbers.js";
import { anyOf } from "../text/patterns.js";

export interface Quantity extends Figure {
  unit?: string;
}

/** What stands right before a result. */
const ARRIVAL = anyOf([
  /(?:[=≈:]|\b(?:is|are|be|was|equals?|gets?|got|obtains?|reach(?:es|ed)?|gives?|yields?|leaves?|leaving|makes?|totals?|total of|arrives? at|(?:comes?|works?|adds?|amounts?) (?:out |up )?to|ha(?:s|ve|d)|needs?|takes?|took|costs?|pays?|earns?|(?:up|left) with))(?: (?:about|approximately|roughly|exactly|around|only|just|still|indeed|therefore|\w+ly))? ?[$€£¥]?$/,
  /(?:[是为得共有剩需要]|等于|剩下|得到)[约了]? ?[$¥]?$/,
]);
const UNITS = Object.entries({
  ms: /ms|milliseconds?|毫秒/,
  second: /s|secs?|seconds?|秒/,
  minute: /mins?|minutes?|分钟/,
  hour: /h|hrs?|hours?|个?小时/,
  day: /days?|天/,
  week: /weeks?|周/,
  month: /months?|个月/,
  year: /years?|年/,
  km: /km|kilomet(?:er|re)s?|公里|千米/,
  metre: /m|met(?:er|re)s?|米/,
  cm: /cm|centimet(?:er|re)s?|厘米/,
  mile: /miles?/,
  kg: /kg|kilograms?|公斤|千克/,
  gram: /g|grams?|克/,
  kB: /ki?b/,
  MB: /mi?b/,
  GB: /gi?b/,
  TB: /ti?b/,
  am: /a\.?m/,
  pm: /p\.?m/,
  cent: /cents?/,
  dollar: /dollars?|usd|美元/,
  euro: /euros?|eur|欧元/,
  percent: /%|percent/,
}).map(([unit, { source }]) => [unit, new RegExp(`^ ?(?:${source})(?![a-z])`, "i")] as const);
const CURRENCIES: Record<string, string> = { $: "dollar", "€": "euro" };

export function quantitiesIn(text: string): Quantity[] {
  return figuresIn(text).map((figure) => ({ ...figure, unit: unitOf(text, figure) }));
}

/** The figure that a text arrives at, where that is plain. */
export function resultAmong(figures: Quantity[], text: string): Quantity | undefined {
  if (figures.length === 1) return figures[0];
  const arrivals = figures.filter(
    ({ start, end }) =>
      ARRIVAL.test(text.slice(Math.max(0, start - 40), start)) && !/^ ?[-+*/×÷^]/.test(text.slice(end)),
  );
  const computed = arrivals.findLast(({ start }) => /[=≈] ?\$?$/.test(text.slice(Math.max(0, start - 3), start)));
  const total = figures.findLast(({ end }) => /^(?: \w+)? (?:in (?:all|total)|altogether)\b/.test(text.slice(end)));
  const isPlain = arrivals.length === 1 && (figures.length === 2 || arrivals[0] === figures.at(-1));
  return total ?? (isPlain || computed ? arrivals.at(-1) : undefined);
}

function unitOf(text: string, { start, end }: Figure): string | undefined {
  const after = text.slice(end, end + 14);
  return UNITS.find(([, pattern]) => pattern.test(after))?.[0] ?? CURRENCIES[text[start - 1] ?? ""];
}
