/** Best first: between records, between sentences, between fields, between words. None falls inside a grapheme. */
const SEAMS = [
  /[}\]],(?=[ "{[])|\\n(?!\p{M})/gu,
  /[.!?](?= )|[。！？](?!\p{M})/gu,
  /[,;](?=[ "])|[，、；](?!\p{M})/gu,
  /\S(?= )|[,;](?=\w)|\p{sc=Han}(?=\p{sc=Han})/gu,
];
const SHORTEST_FRAGMENT = 60;
const LONGEST_FRAGMENT = 360;

/** Where to break a line that is too long to keep or cut as one. A run without a seam, such as base64, stays whole. */
export function fragmentBreaks(line: string): number[] {
  const breaks: number[] = [];
  for (let from = SHORTEST_FRAGMENT; line.length - from > LONGEST_FRAGMENT - SHORTEST_FRAGMENT; ) {
    const window = line.slice(from, from + LONGEST_FRAGMENT - SHORTEST_FRAGMENT);
    const seam = firstSeam(window);
    if (seam !== undefined) breaks.push(from + seam);
    from += seam === undefined ? window.length : seam + SHORTEST_FRAGMENT;
  }
  return breaks;
}

function firstSeam(window: string): number | undefined {
  for (const seam of SEAMS) {
    seam.lastIndex = 0;
    if (seam.test(window) && seam.lastIndex < window.length) return seam.lastIndex;
  }
  return undefined;
}
