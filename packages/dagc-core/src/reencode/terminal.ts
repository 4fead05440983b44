const ESC = "\x1b";
// Colours, modes such as a hidden cursor, character sets, titles and links: none of them moves or erases text.
const STYLING = new RegExp(
  String.raw`${ESC}(?:\[[\d;:]*m|\[\?[\d;]+[hl]|\(B|\][^\x07${ESC}\n]*(?:\x07|${ESC}\\))`,
  "g",
);
const TO_LINE_START = new RegExp(String.raw`${ESC}\[[01]?G`, "g");
const ERASE = new RegExp(String.raw`${ESC}\[[012]?K`, "g");
const STARTS_ERASED = new RegExp(String.raw`^${ESC}\[[02]?K`);
const ERASE_LINE = `${ESC}[2K`;
const LONE_RETURN = /\r[^\r\n]/;
// A percentage, a count such as 3/10, a rate, curl's unknown time, a bar or a spinner.
const PROGRESS = /\d ?%|(?<![\d/])\d+\/\d+(?![\d/])|(?:B|it)\/s|--:--|[█-▏━⠁-⣿]|={3}>|#{5}|^ +$/;
// Fields mean a table saved with bare carriage returns, whose rows only look like progress.
const FIELDS = /\t|[,;]\S/;

/** Drops the frames of a line that later ones draw over. A frame that may be content stays. */
function lastFrames(line: string): string {
  let end = line.length;
  while (line[end - 1] === "\r") end--;
  const frames = line.slice(0, end).split("\r");
  const shown = frames.map((frame) => frame.replace(ERASE, ""));
  const last = shown.findLastIndex((frame) => frame !== "");
  const isDrawnOver = (at: number): boolean =>
    frames[at].endsWith(ERASE_LINE) ||
    STARTS_ERASED.test(frames[at + 1] ?? "") ||
    (at < last && PROGRESS.test(shown[at]) && !FIELDS.test(shown[at]));
  const kept = shown.filter((_, at) => !isDrawnOver(at));
  const visible = kept.filter((frame) => frame !== "");
  // Between several frames of content, an empty one is a blank line.
  return (visible.length > 1 ? kept : visible).join("\r") + line.slice(end);
}

/** What a terminal would show: no colour codes, and only the last state of a progress line. Lines keep their numbers. */
export function showAsTerminal(text: string): string {
  const hasEscapes = text.includes(ESC);
  if (!hasEscapes && !(text.includes("\r") && LONE_RETURN.test(text))) return text;
  const plain = hasEscapes ? text.replace(STYLING, "").replace(TO_LINE_START, "\r") : text;
  return plain
    .split("\n")
    .map((line) => (line.includes(ESC) || LONE_RETURN.test(line) ? lastFrames(line) : line))
    .join("\n");
}
