import type { Passage } from "../link/model.js";
import { gapMark } from "../marks.js";
import { stretchesOf } from "./stretches.js";

const isSpace = (char: string | undefined): boolean => char === undefined || /\s/.test(char);

/** A passage with a mark in each gap. `notes` go in the first one. */
export function passageText(passage: Passage, kept: ArrayLike<number>, notes: readonly string[]): string {
  if (passage.kind === "image") return gapMark("image", notes);
  const { text } = passage;
  let result = "";
  let pendingNotes = notes;
  for (const { first, last, treatment: stays } of stretchesOf(passage, ({ index }) => kept[index] > 0)) {
    if (stays) {
      result += text.slice(first.start, last.end);
      continue;
    }
    const isLast = last.end === text.length;
    const endsLine = text[last.end - 1] === "\n";
    const isWholeLine = first.start > 0 && text[first.start - 1] === "\n" && (endsLine || isLast);
    const isAll = first.start === 0 && isLast;
    const hasRange =
      passage.numbered && !isAll && (last.lastLine > first.firstLine || isWholeLine || (endsLine && !isLast));
    const mark = gapMark(hasRange ? { first: first.firstLine, last: last.lastLine } : undefined, pendingNotes);
    const after = isLast ? "" : endsLine ? "\n" : isSpace(text[last.end]) ? "" : " ";
    result += `${isSpace(text[first.start - 1]) ? "" : " "}${mark}${after}`;
    pendingNotes = [];
  }
  return result;
}
