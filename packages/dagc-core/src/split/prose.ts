const SAMPLE_CHARS = 200;
const NOT_PROSE = /^(?:\s*[|<{}[$>]|\t| {4,}(?![-*\d\s])|\s*\d+[→\t:])|[;{]\s*$/;

/** Whether a line reads as language rather than as code, data or a log. */
export function isProse(line: string): boolean {
  const sample = line.length > SAMPLE_CHARS ? `${line.slice(0, SAMPLE_CHARS)}.` : line;
  if (NOT_PROSE.test(sample)) return false;
  let symbols = 0;
  for (let at = 0; at < sample.length; at++) if ("{}[]<>=|\\\t".includes(sample[at])) symbols++;
  return symbols * 12 <= sample.length;
}
