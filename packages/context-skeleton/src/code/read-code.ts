import type { Node } from "web-tree-sitter";
import { type Entry, namesIn, type Outline, outlineOf } from "../outline.js";
import type { Grammar } from "./grammar.js";
import { loadParser } from "./parsers.js";
import { salvage } from "./salvage.js";
import { Walker } from "./walker.js";

/** The outline of a source file, or of part of one. Undefined when it is damaged and nothing in it can be read. */
export async function readCode(text: string, grammar: Grammar, fileName: string): Promise<Outline | undefined> {
  const parse = await loadParser(grammar.parser);
  const { preamble } = grammar.repair;
  const read = (piece: string) => {
    const source = preamble && !piece.includes(preamble) ? `${preamble}\n${piece}` : piece;
    return parse(source, (root) => {
      const walker = new Walker(source, grammar, fileName);
      const entries = walker.readAll(root.namedChildren);
      const doc = grammar.docstring?.(root);
      return { entries, doc, imports: walker.imports, isSound: !root.hasError || hasOnlyLocalErrors(root, source) };
    });
  };

  const file = read(text);
  let entries = file?.entries ?? [];
  const startsInsideBlock = /^\n*[ \t]+[^\s/*#]/.test(text);
  if (!file?.isSound || startsInsideBlock) {
    const salvaged = salvage(text, grammar, read);
    if (definitionsIn(salvaged) >= definitionsIn(entries)) entries = salvaged;
    if (entries.length === 0 && text.trim() !== "") return undefined;
  }
  const moduleDoc: Entry[] = file?.doc ? [{ kind: "field", names: [], signature: "", doc: file.doc }] : [];
  return outlineOf([...moduleDoc, ...entries], grammar.commentMark, file?.imports);
}

/** Values do not count: a parse that has lost its place takes local variables for the module's. */
function definitionsIn(entries: readonly Entry[]): number {
  return namesIn(entries.filter(({ kind }) => kind !== "value")).length;
}

/** Whether every error is a few characters that the grammar does not know, which leaves the structure right. */
function hasOnlyLocalErrors(root: Node, source: string): boolean {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.isMissing && /^(?:[})]|end)$/.test(node.type)) return false;
    if (!node.isError) for (const inner of node.children) inner.hasError && pending.push(inner);
    else if (/[\n{}"'`]/.test(source.slice(node.startIndex, node.endIndex))) return false;
  }
  return true;
}
