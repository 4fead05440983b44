/** Lines that only make sense together. A formula is part of the reasoning, and the rest is the agent's product. */
export interface Block {
  kind: "code" | "formula";
  /** The index after its last line. */
  end: number;
}

const FENCE = /^[\s>]*(?:[-*] |\d+\. )?(`{3,}(?=[^`]*$)|~{3,})/;
const TABLE_RULE = /^(?=.*\|)[\s|:+]*-{2}[-\s|:+]*$/;
const OPENS_DATA = /^\s*(?:\{\s*(?:"|'|\w+:|$)|\[\s*(?:[{["]|-?\d[\d.]*,|$))/;
const CODE_LINE =
  /^(?:\t| {4})\s*(?![-*+•]\s|\d+[.)]\s)\S|^\s*(?:\||<\/?[a-z][\w-]*[\s>]|\$ [a-z./]|>>> )|[{[]\s*$|^\s*[}\])]+[,;]?\s*$|^\s*(?:def|class|function|import|from|const|let|return|for|if|while) .*[;:)]\s*$|^[a-z_][\w.-]*:(?: \S+)?\s*$/;

const OPENS_DIFF = /^(?:@@ |diff --git |(?:\+\+\+|---) \S)/;
/** A blank line of context has often lost its space. */
const DIFF_LINE = /^(?:[-+ \\]|@@ |diff --git |index |(?:new|deleted) file |$)/;
/** The header of a table whose fields have only a separator between them. Prose puts a space after a comma. */
const FIRST_ROW = /^(?![-*+•] |\d+[.)] )[^\t,;|]{1,60}(\t|;(?=\S)|,(?!\s|\d{3}\b|$)|\|)/;
const FEWEST_ROWS = 3;
/** How a command, an assignment, a setting or a clause of SQL starts, and a sentence does not. */
const SCRIPT_LINE = /^(?:[a-z_](?![.)] )|\.\.?\/|\[[\w. -]+\]$|[A-Z][A-Z\d_]+(?:=|$| [^:]*$))/;
const SENTENCE = /^[^\sa-z_].*[.!?。！？:：]\**$/;

/** The block that starts at a line, if one does. One that is never closed runs to the end of the text. */
export function blockAt(lines: readonly string[], start: number): Block | undefined {
  const line = lines[start] ?? "";
  const until = (ends: (line: string) => boolean): number => {
    let at = start + 1;
    while (at < lines.length && !ends(lines[at] ?? "")) at++;
    return at;
  };
  const through = (closes: (line: string) => boolean): number => Math.min(lines.length, until(closes) + 1);

  const fence = FENCE.exec(line)?.[1];
  if (fence) return { kind: "code", end: through(closerOf(fence, /(?:md|markdown)$/.test(line))) };
  if (/^\s*(?:\$\$|\\\[)\s*$/.test(line)) return { kind: "formula", end: through((it) => /\$\$|\\\]/.test(it)) };
  if (line.includes("|") && TABLE_RULE.test(lines[start + 1] ?? "")) {
    return { kind: "code", end: until((it) => !it.includes("|")) };
  }
  if (/^".*"$/.test(line)) return { kind: "code", end: start + 1 };
  if (OPENS_DIFF.test(line)) return { kind: "code", end: until((it) => !DIFF_LINE.test(it)) };
  const separator = FIRST_ROW.exec(line)?.[1];
  const rowsEnd = separator ? until((it) => !it.includes(separator)) : start;
  if (rowsEnd - start >= FEWEST_ROWS) return { kind: "code", end: rowsEnd };
  if (OPENS_DATA.test(line) || /[{[]\s*$/.test(line.slice(-80))) {
    let depth = depthChange(line);
    const closes = (it: string): boolean => {
      depth += depthChange(it);
      return depth <= 0;
    };
    return { kind: "code", end: depth > 0 ? through(closes) : start + 1 };
  }
  if (CODE_LINE.test(line)) return { kind: "code", end: until((it) => !/^(?:\s+|[-+])\S/.test(it) || FENCE.test(it)) };
  return undefined;
}

/** Code or settings without a fence, of which no line shows it alone: two or more in a row that are not sentences. */
export function scriptAt(lines: readonly string[], start: number): Block | undefined {
  const [first, second = ""] = [lines[start], lines[start + 1]];
  if (!SCRIPT_LINE.test(first) || /[.!?]$/.test(first) || !SCRIPT_LINE.test(second.trimStart())) return undefined;
  let end = start + 1;
  while (lines[end] && !SENTENCE.test(lines[end]) && !FENCE.test(lines[end])) end++;
  return end > start + 1 ? { kind: "code", end } : undefined;
}

/** Tells, line by line, whether a fence closes. In a block of Markdown, models nest fences of the same length. */
function closerOf(fence: string, nests: boolean): (line: string) => boolean {
  let depth = 1;
  return (line) => {
    const bare = line.replace(/^[\s>]+/, "");
    if (bare.startsWith(fence)) depth += /[^`~]/.test(bare) ? Number(nests) : -1;
    return depth === 0;
  };
}

function depthChange(line: string): number {
  let depth = 0;
  for (const [token] of line.matchAll(/"(?:[^"\\]|\\.)*"?|[{}[\]]/g)) {
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") depth--;
  }
  return depth;
}
