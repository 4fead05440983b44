import type { Grammar } from "./grammar.js";

/** An excerpt may begin or end inside a block comment or a docstring, whose prose would then be read as code. */
export function withoutCutComments(text: string, { commentMark, docstring }: Grammar): string {
  if (commentMark === "//") {
    const close = text.search(/(?<=^|[ *])\*\/$/m);
    const rest = close >= 0 && !text.slice(0, close).includes("/*") ? text.slice(close + 2) : text;
    const open = rest.lastIndexOf("\n", rest.lastIndexOf("/**\n"));
    return rest.includes("/**\n", open) && !rest.includes("*/", open) ? rest.slice(0, open + 1) : rest;
  }
  const quotes = docstring ? text.indexOf('"""') : -1;
  if (quotes < 0 || !/^"""\n/.test(text.slice(quotes, quotes + 4))) return text;
  // Quotes that open a string follow a header, an operator or a comment, or start the file.
  const before = text.slice(0, quotes).trimEnd();
  const opens = /^$|[:=(,[+%]$|\b[rfbu]{1,2}$|^\s*#|: +#|\breturn$/i.test(before.slice(before.lastIndexOf("\n") + 1));
  return opens || /^\S/m.test(before) ? text : text.slice(quotes + 4);
}

/** Whether the first line of code is indented, unless the text is only a sound file that is indented as a whole. */
export function startsInsideBlock(text: string, hasError: boolean): boolean {
  const code = text.replace(/^(?:\s*(?:\/\*[\s\S]*?\*\/|(?:\/\/|#).*))*/, "");
  const indent = /^([ \t]*)\S/m.exec(code)?.[1] ?? "";
  return indent !== "" && (hasError || new RegExp(`^[ \\t]{0,${indent.length - 1}}[^\\s#]`, "m").test(code));
}
