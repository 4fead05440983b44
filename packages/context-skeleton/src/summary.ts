/** About two lines of prose. */
const LONGEST_SUMMARY = 160;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs)|^\d{1,3})[.!?](?=\s|$)|[。！？]/;

/** Cuts `text` to at most `length` characters and an ellipsis, between words where it can. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(" ", length);
  return `${text.slice(0, space > length / 2 ? space : length).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** The first sentence of the first paragraph in `lines`, on one line. Tags such as `@param` end the paragraph. */
export function firstSentence(lines: readonly string[]): string | undefined {
  let paragraph = "";
  for (const line of lines.map((it) => it.trim())) {
    if (/^(?:@(?!deprecated)|:\w)/.test(line) || paragraph.length > LONGEST_SUMMARY) break;
    if (/[\p{L}\p{N}]/u.test(line)) paragraph += paragraph ? ` ${line}` : line;
    else if (paragraph) break;
  }
  const end = paragraph.search(SENTENCE_END);
  return clip(end < 0 ? paragraph : paragraph.slice(0, end + 1), LONGEST_SUMMARY) || undefined;
}
