import { sentenceBreaks } from "@dagc/core/engine";
import { type Block, blockAt, scriptAt } from "./blocks.js";
import { matchesOf } from "./patterns.js";

/** A piece of a message that is kept or dropped whole. */
export interface Sentence {
  text: string;
  /** The white space before it. */
  gap: string;
  kind: "prose" | Block["kind"];
}

/** What no sentence ends inside: JSON within a line, links, URLs and short quotations. */
const UNBREAKABLE =
  /[{[] ?["{[](?:.*[}\]]|.*)|\[[^[\]]{1,200}\]\([^()\s]*\)|https?:\/\/[^\s，。！？；]+(?<![.!?])|"[^"]{1,600}"|“[^“”]{1,600}”/g;
/** The stop that ends a quotation ends its sentence too. */
const INNER_STOP = /[.!?。！？；](?!["”]$)/g;
/** An option's letter ends a sentence, where the engine would take it for an initial. */
const AFTER_OPTION =
  /\.(?<=\b(?:is|was|be|[Oo]ption|[Cc]hoice|[Pp]lan|[Aa]nswer:?|with|choose|pick|for|not) [A-H]\.)(?= +[A-Z(*])/g;

/** Splits a message into sentences and blocks. Together with their gaps they are the whole text, less its last gap. */
export function sentencesOf(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let gap = "";
  const add = (piece: string, kind: Sentence["kind"]): void => {
    const body = kind === "code" ? piece.trimEnd() : piece.trim();
    const start = body ? piece.indexOf(body) : piece.length;
    gap += piece.slice(0, start);
    if (!body) return;
    sentences.push({ text: body, gap, kind });
    gap = piece.slice(start + body.length);
  };

  const lines = text.split(/(?<=\n)/);
  const bare = lines.map((line) => line.trimEnd());
  for (let start = 0; start < lines.length; ) {
    const [marked, script] = [blockAt(bare, start), scriptAt(bare, start)];
    const block = script && script.end > (marked?.end ?? 0) ? script : marked;
    let end = block?.end ?? start + 1;
    while (!block && wraps(bare, end)) end++;
    const piece = lines.slice(start, end).join("");
    let from = 0;
    for (const to of [...(block ? [] : breaksOf(piece.replace(/[\r\n]/g, " "))), piece.length]) {
      add(piece.slice(from, to), block?.kind ?? "prose");
      from = to;
    }
    start = end;
  }
  return sentences;
}

/** Whether a line goes on with a sentence that was wrapped at the margin. */
function wraps(lines: readonly string[], at: number): boolean {
  const [before = "", line = ""] = [lines[at - 1], lines[at]];
  const isOpen = before.length >= 40 && /[\p{L}\d,，]$/u.test(before) && !before.startsWith("#");
  const goesOn =
    /^ {0,3}\p{Ll}/u.test(line) ||
    (/(?:[,，]|\b(?:not|the|an?|to|of|and|is|in|on))$/.test(before.slice(-5)) && /^ {0,3}[\p{L}\d]/u.test(line));
  return isOpen && goesOn && !blockAt(lines, at);
}

function breaksOf(paragraph: string): number[] {
  const masked = paragraph.replace(UNBREAKABLE, (found) => found.replace(INNER_STOP, "_"));
  const afterOptions = matchesOf(masked, AFTER_OPTION).map(({ index }) => index + 1);
  return [...sentenceBreaks(masked), ...afterOptions].sort((a, b) => a - b);
}
