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
  /^(?:\t| {4})\s*(?![-*+•]\s|\d+[.)]\s)\S|^\s*(?:\||<\/?[a-z][\w-]*[\s>]|\$ [a-z./]|>>> |@@ |diff --git |(?:\+\+\+|---) \S)|[{[]\s*$|^\s*[}\])]+[,;]?\s*$|^\s*(?:def|class|function|import|from|const|let|return|for|if|while) .*[;:)]\s*$|^[a-z_][\w.-]*:(?: \S+)?\s*$/;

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
