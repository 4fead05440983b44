import { LineReader } from "./read-line.js";
import { MALFORMED, MAX_DEPTH, unlessMalformed } from "./tree.js";

/** The JSON text of the object or array that `writeDense` wrote with a margin this wide. It overwrites `lines`. */
export function readDense(lines: string[], margin: number): string | undefined {
  let next = 0;

  const startsWith = (indent: number, start = ""): boolean =>
    next < lines.length && lines[next].startsWith(" ".repeat(indent) + start);

  /** Reads the items of a list. Without its dash, an item is a block like any other. */
  function items(indent: number, read: (indent: number) => string): string {
    const found: string[] = [];
    while (startsWith(indent, "- ")) {
      lines[next] = " ".repeat(indent + 2) + lines[next].slice(indent + 2);
      found.push(read(indent + 2));
    }
    return `[${found}]`;
  }

  function table(heading: LineReader, indent: number): string {
    const columns = heading.columns();
    heading.finish(heading.expect("):"));
    const rows = (rowIndent: number): string => {
      const found: string[] = [];
      let keyed = 0;
      while (startsWith(rowIndent)) {
        const line = new LineReader(lines[next++], rowIndent);
        const key = line.keyBefore(": ");
        if (key !== undefined) keyed++;
        found.push((key === undefined ? "" : `${key}:`) + line.finish(line.row(columns)));
      }
      if (keyed > 0 && keyed < found.length) throw MALFORMED;
      return keyed > 0 ? `{${found}}` : `[${found}]`;
    };
    return startsWith(indent + 1, "- ") ? items(indent + 1, rows) : rows(indent + 1);
  }

  function text(indent: number): string {
    const found: string[] = [];
    while (startsWith(indent)) found.push(lines[next++].slice(indent));
    return JSON.stringify(found.join("\n"));
  }

  /** The fields that `line` holds or heads, if any. */
  function fields(line: LineReader, indent: number): string | undefined {
    let key = line.keyBefore("(");
    if (key !== undefined) return `${key}:${table(line, indent)}`;
    key = line.keyBefore(":");
    if (key === undefined) return line.fields().join() || undefined;
    return `${key}:${line.finish(line.take(" |")) ? text(indent + 2) : block(indent + 1)}`;
  }

  function block(indent: number): string {
    if (indent > 2 * MAX_DEPTH + margin || !startsWith(indent)) throw MALFORMED;
    if (startsWith(indent, "- ")) return items(indent, block);
    const found: string[] = [];
    do {
      const line = new LineReader(lines[next++], indent);
      if (found.length === 0 && line.take("(")) return table(line, indent);
      const read = fields(line, indent);
      if (read === undefined && found.length === 0) return line.finish(line.value());
      if (read === undefined) throw MALFORMED;
      found.push(line.finish(read));
    } while (startsWith(indent));
    return `{${found}}`;
  }

  const json = unlessMalformed(() => block(margin));
  return next === lines.length && (json?.[0] === "{" || json?.[0] === "[") ? json : undefined;
}
