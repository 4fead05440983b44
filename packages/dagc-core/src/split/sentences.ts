const SENTENCE_END = /[.!?]["'’”)*_]{0,3}(?= +[^\sa-z])|[。！？；]["”」』）]?(?![\p{M}。！？\r\n])/gu;
const NOT_AN_END = /(?:^\s*(?:[-*#]+ )?\W{0,2}\d+|\b(?:e\.g|i\.e|vs|cf|Mrs?|Ms|Dr|St|No|Fig|approx|[A-Z]))$/;
const LOOKBACK = 10;

/** Where each sentence of one line ends, but the last. The space between two sentences opens the second. */
export function sentenceBreaks(line: string): number[] {
  const breaks: number[] = [];
  let inCode = false;
  let tick = line.indexOf("`");
  for (const { 0: stop, index } of line.matchAll(SENTENCE_END)) {
    for (; tick >= 0 && tick < index; tick = line.indexOf("`", tick + 1)) inCode = !inCode;
    if (inCode || index + stop.length >= line.length) continue;
    if (stop[0] === "." && NOT_AN_END.test(line.slice(Math.max(0, index - LOOKBACK), index))) continue;
    breaks.push(index + stop.length);
  }
  return breaks;
}
