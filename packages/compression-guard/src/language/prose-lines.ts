import { stripVTControlCharacters } from "node:util";
import { isProse } from "@dagc/core/engine";

const FENCE = /^\s*(?:```|~~~)/;
const LOG_LINE = /^[\w./-]{1,200}:\d+:/;
/** No editor wraps at a narrower margin. */
const NARROWEST_MARGIN = 40;

/** The lines of a text that are language, without its code, data and logs. Lines wrapped at a margin are joined. */
export function proseLines(text: string): string[] {
  const prose: string[] = [];
  const lines = stripVTControlCharacters(text).replaceAll("\u00a0", " ").split("\n");
  const lastFence = lines.findLastIndex((line) => FENCE.test(line));
  let fenced = false;
  let isOpen = false;
  lines.forEach((raw, at) => {
    const isFence = FENCE.test(raw);
    // A fence that is never closed hides nothing.
    if (isFence) fenced = !fenced && at < lastFence;
    const line = isFence || fenced ? "" : raw.replace(/<\/?[a-z][\w-]{0,40}>/gi, "").trim();
    const isKept = line !== "" && !LOG_LINE.test(line) && isProse(line.replace(/^[>[$]+|;$/g, ""));
    if (isKept && isOpen && /^\p{Ll}(?![.)] )/u.test(line)) prose[prose.length - 1] += ` ${line}`;
    else if (isKept) prose.push(line);
    isOpen = isKept && line.length >= NARROWEST_MARGIN && !line.startsWith("#") && /[\p{L}\d,]/u.test(line.slice(-1));
  });
  return prose;
}
